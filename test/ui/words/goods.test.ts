import { expect, test } from "bun:test";
import { lineText } from "../../../src/core/spans.ts";
import { businessOf } from "../../../src/ui/scenes/fair/counter.ts";
import { totalWorth } from "../../../src/ui/words/worth.ts";
import { salvage } from "../../game/crawl/fixture.ts";

const worthOf = (...items) => lineText(totalWorth(items.map((item) => ({ item, count: 1 }))));

test("a total is never about 0 credits", () => {
  const artifact = { category: "artifact", isIdentified: false };
  expect(worthOf(artifact)).toBe("1 unidentified");
  expect(worthOf({ category: "food", kind: "ration-bar" })).toBe("nothing to sell");
  expect(worthOf(artifact, salvage("star-gyro"))).toBe("about 95 credits, and 1 unidentified");
});

test("a trader's business leaves out the measure, to fit the list of places to go", () => {
  const wares = [{ type: "wanted", lot: { type: "salvage", kind: "circuit-boards" } }];
  expect(businessOf({ wares })).toBe("buys circuit boards");
});
