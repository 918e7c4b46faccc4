/** Slices of `scripts/soak monkey` and `scripts/soak bytes`. */
import { expect, test } from "bun:test";
import { allowForBusyMachines } from "../../e2e/harness.ts";
import { sendNoise } from "./bytes.ts";
import { figuresOf, letLoose } from "./troop.ts";

allowForBusyMachines();

test("the monkey breaks nothing, and finds its way out, in every display", async () => {
  const figures = figuresOf(
    await letLoose("1", 400, ["wreck", "wreck-menu", "wreck-abandon", "homecoming-abandoned"]),
  );
  expect(figures["ways out"]).toBe(4);
  expect(Object.keys(figures.tables.displays)).toHaveLength(4);
  expect(figures.tables.screens).toContainKeys(["CrawlScene", "MenuPanel"]);
});

test("the executable takes random bytes, and then quits cleanly", async () => {
  expect((await sendNoise("4", 2000)).frames).toBeGreaterThan(1);
});
