import { expect, test } from "bun:test";
import { DART_FITTINGS } from "../../../src/content/dart/fittings.ts";
import { lineText } from "../../../src/core/spans.ts";
import { berthOf } from "../../../src/game/aboard/berth.ts";
import { cellsWith } from "../../../src/game/aboard/deck.ts";
import { walkAboard } from "../../../src/game/aboard/play.ts";
import { directionsTo } from "../../../src/ui/scenes/aboard/directions.ts";
import { describeFitting } from "../../../src/ui/words/aboard.ts";
import { MEDPATCH } from "../../../src/world/gear/item.ts";
import { beginner } from "../../e2e/careers.ts";
import { lockersWith } from "../../game/items/holdings.ts";
import { artifact } from "../../world/gear/things.ts";

function said(voyage, cell) {
  return lineText(describeFitting(cell, voyage, berthOf(voyage)) ?? []);
}

test("everything in the way has something to say, unless it is a wall or does something", () => {
  const voyage = beginner("Wren");
  const silent = Object.keys(DART_FITTINGS).filter(
    (fitting) =>
      !DART_FITTINGS[fitting].walkable &&
      cellsWith(fitting).some((cell) => said(voyage, cell) === ""),
  );
  expect(silent).toEqual(["wall", "airlock", "seat", "locker"]);
});

test("a bump tells what is really there, and keeps an artifact's secret", () => {
  const voyage = beginner("Wren");
  const known = artifact("iron-seed", { isIdentified: true, title: "The Last Pip" });
  voyage.lockers = lockersWith([artifact("amber-key"), known, [MEDPATCH, 3]]);
  Object.assign(voyage.ship, { fuel: 3, tanks: 1, ore: { iron: 36, electrum: 4 } });
  const of = (fitting) => said(voyage, cellsWith(fitting)[0]);
  expect(of("shelf")).toBe("On the shelf: an amber key and The Last Pip.");
  expect(of("cabinet")).toBe("The cabinet holds 3 medpatches.");
  expect(of("gauge")).toBe("The fuel gauge reads 3 of 6 jumps.");
  expect(said(voyage, { x: 24, y: 14 })).toBe("The bin holds 4 t of electrum and 1 t of iron.");
});

test.each([
  [{ x: 69, y: 17 }, "seat", "1 step away: go forward →. Walk into it to take the controls."],
  [
    { x: 69, y: 17 },
    "airlock",
    "55 steps away: go aft ←, through the corridor and the hold. There is only vacuum",
  ],
  [{ x: 56, y: 21 }, "seat", "go to port ↑, through the corridor."],
  [{ x: 15, y: 7 }, "airlock", "go to starboard ↓, through the hold."],
  [{ x: 30, y: 13 }, "seat", "go aft ←"],
])("from %j the %s is: %s", (cell, exit, words) => {
  const voyage = beginner("Wren");
  Object.assign(voyage.whereabouts, { isLanded: false, post: { at: "aboard", ...cell } });
  expect(lineText(directionsTo(exit, walkAboard(voyage), berthOf(voyage)))).toContain(words);
});
