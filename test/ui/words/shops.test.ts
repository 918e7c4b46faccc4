import { expect, test } from "bun:test";
import { FITTINGS } from "../../../src/content/fittings.ts";
import { lineText } from "../../../src/core/spans.ts";
import { describeShopEvent } from "../../../src/ui/words/shops.ts";

test.each([
  ["tank", 6, "The yard fits a wing tank for 2,200 credits. Your tank is now good for 6 jumps."],
  [
    "lens",
    150,
    "The yard fits a polished lens for 2,200 credits. Your laser now cuts at 150% speed.",
  ],
])("the yard says what a %s has done", (fitting, rating, words) => {
  const [upgrade] = FITTINGS[fitting].upgrades;
  const event = { type: "fitted", fitting, upgrade, credits: 2200, rating };
  expect(lineText(describeShopEvent("1", event))).toBe(words);
});
