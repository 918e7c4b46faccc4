import { expect, test } from "bun:test";
import { DOCK_KEYS } from "../../src/ui/scenes/dock/scene.ts";
import { Stage } from "../../src/ui/stage.ts";
import { PriceList } from "../../src/ui/widgets/price-list.ts";
import { mouseOn } from "./pointing.ts";

test("a second click sells a lot or everything, and nothing is sold of what you lack", () => {
  const counts = { iron: 3, cobalt: 2, malachite: 0 };
  const offers = Object.entries(counts).map(([kind, count]) => ({
    lot: { type: "ore", kind },
    count,
    stowed: 0,
    each: 10,
  }));
  const prices = new PriceList(() => offers);
  const asked = [];
  const stage = new Stage();
  const act = (action) => asked.push(action === "sell" ? prices.pickedLot.kind : action);
  stage.push({ title: "Dock", keys: DOCK_KEYS, act, draw: (screen) => prices.draw(screen) });
  const { click } = mouseOn(stage, { width: 80, height: 24 });

  for (const row of ["iron", "cobalt", "malachite", "malachite", "Everything"]) click(row);
  expect(asked).toEqual([]);
  for (const row of ["Everything", "cobalt", "cobalt", "cobalt"]) click(row);
  expect(asked).toEqual(["sellAll", "cobalt"]);
});
