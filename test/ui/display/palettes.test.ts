import { describe, expect, test } from "bun:test";
import { Atlas } from "../../../src/art/maps/atlas.ts";
import { STIPPLES } from "../../../src/art/maps/marks.ts";
import { paintTerritories } from "../../../src/art/maps/territories.ts";
import { THEME } from "../../../src/art/theme.ts";
import { CATEGORIES } from "../../../src/content/items.ts";
import { MONSTERS } from "../../../src/content/monsters.ts";
import { brightness } from "../../../src/core/colour.ts";
import { Surface } from "../../../src/core/surface.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { flying } from "../../game/voyage/voyages.ts";
import { adapted, cellsIn, FRAMES } from "./gallery.ts";
import { contrast, difference } from "./sight.ts";

const pairsOf = (list) => list.flatMap((a, index) => list.slice(index + 1).map((b) => [a, b]));

function wholeGalaxy() {
  const map = Surface.blank(120, 40);
  paintTerritories(map, Atlas.within(surroundingsOf(flying()).galaxy, map), { x: 0, y: 0 });
  return map;
}

describe.each([
  ["red-green", "protanopia"],
  ["red-green", "deuteranopia"],
  ["blue-yellow", "tritanopia"],
])("the %s palette, with %s", (palette, eye) => {
  const leastGap = (pairs) => Math.min(...pairs.map(([a, b]) => difference(a, b, eye)));

  /** What becomes of an ink, where a real frame first uses it. */
  function seen(ink) {
    for (const frame of Object.values(FRAMES)) {
      const index = cellsIn(frame).findIndex((cell) => cell.ink === ink && cell.glyph !== " ");
      if (index >= 0) return adapted(frame, { palette }).cells.foregrounds[index];
    }
    throw new Error(`no frame uses ${ink.toString(16)}`);
  }

  test("good is far from danger, and warnings and text are apart from both", () => {
    const inks = [THEME.good, THEME.danger, THEME.warning, THEME.text].map(seen);
    expect(leastGap([inks])).toBeGreaterThan(60);
    expect(leastGap(pairsOf(inks))).toBeGreaterThan(20);
  });

  test("the four peoples' borders differ in both stipple and wash", () => {
    const cells = cellsIn(adapted(wholeGalaxy(), { palette }));
    const borders = Object.values(STIPPLES).map((stipple) =>
      cells
        .filter(({ glyph }) => glyph === stipple)
        .reduce((a, b) => (brightness(b.ink) > brightness(a.ink) ? b : a)),
    );
    expect(leastGap(pairsOf(borders.map(({ ink }) => ink)))).toBeGreaterThan(20);
    expect(leastGap(pairsOf(borders.map(({ ground }) => ground)))).toBeGreaterThan(5);
  });

  test("a monster and an item that others tell apart by colour stay apart", () => {
    const swatch = (colour) => {
      const cell = Surface.blank(1, 1);
      cell.fill(colour);
      return adapted(cell, { palette }).backgroundAt(0, 0);
    };
    const pairs = Object.values(MONSTERS)
      .flatMap((monster) => Object.values(CATEGORIES).map((item) => [monster.colour, item.colour]))
      .filter(([a, b]) => difference(a, b, "usual") >= 30);
    expect(leastGap(pairs)).toBeLessThan(10);
    expect(leastGap(pairs.map((pair) => pair.map(swatch)))).toBeGreaterThan(10);
  });
});

test.each(Object.keys(FRAMES))("high contrast, %s: text has 7:1, other glyphs 3:1", (name) => {
  const cells = cellsIn(adapted(FRAMES[name], { palette: "high-contrast" }));
  const least = (glyphs) =>
    Math.min(
      ...cells.filter(({ glyph }) => glyphs.test(glyph)).map((c) => contrast(c.ink, c.ground)),
    );
  expect(least(/[!-~\p{L}]/u)).toBeGreaterThanOrEqual(7);
  expect(least(/[^ ▀▄]/)).toBeGreaterThanOrEqual(3);
});
