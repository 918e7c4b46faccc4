import { expect, test } from "bun:test";
import { CloudRows, clouds } from "../../src/art/noise.ts";

test("a row of clouds is the same as each of its points", () => {
  const xs = Float64Array.from({ length: 200 }, (_, index) => index * 0.037 - 3);
  const rows = new CloudRows(xs);
  for (const y of [-1.3, -1.29, -1.2, -0.9, 0.1, 4, -2]) {
    const row = rows.at(y);
    for (const [index, x] of xs.entries()) expect(row[index]).toBeCloseTo(clouds(x, y), 12);
  }
});
