import { expect, test } from "bun:test";
import { prepareDescent } from "../../src/ui/next-steps.ts";
import { readAhead } from "../../src/ui/read-ahead.ts";
import { beginner } from "../e2e/careers.ts";
import { landAt } from "../game/delves/frames.ts";
import { flying } from "../game/voyage/voyages.ts";

const SMALLEST_BODY = { width: 80, height: 23 };

test.each([
  ["aboard, in a city", () => beginner("Ada")],
  ["in flight", () => flying()],
  ["at a mine", () => landAt("mines").voyage],
  ["at a vault", () => landAt("vault").voyage],
])("work ahead %s leaves the voyage as it was", (_, makeVoyage) => {
  const voyage = makeVoyage();
  const before = structuredClone(voyage);
  const steps = [...prepareDescent(voyage, SMALLEST_BODY), ...readAhead(voyage, SMALLEST_BODY)];
  expect(steps.length).toBeGreaterThan(0);
  expect(voyage).toEqual(before);
});
