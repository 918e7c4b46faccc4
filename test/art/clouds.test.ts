import { expect, test } from "bun:test";
import { clouds, cloudsAlong } from "../../src/art/paint.ts";

test("a row of clouds is the same as each of its points", () => {
  const xs = Float64Array.from({ length: 200 }, (_, index) => index * 0.037 - 3);
  const row = cloudsAlong(xs, -1.3);
  for (const [index, x] of xs.entries()) expect(row[index]).toBeCloseTo(clouds(x, -1.3), 12);
});
