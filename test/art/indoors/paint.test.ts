import { expect, test } from "bun:test";
import { labelsOf } from "../../../src/art/indoors/labels.ts";
import { InteriorPainter } from "../../../src/art/indoors/paint.ts";
import { paintInteriorPlan } from "../../../src/art/indoors/plan.ts";
import { INDOOR_TILES } from "../../../src/content/town/indoors/tiles.ts";
import { brightness } from "../../../src/core/colour.ts";
import { cellsOf, FOUR_WAYS } from "../../../src/core/geometry.ts";
import { Surface } from "../../../src/core/surface.ts";
import { characterWidth } from "../../../src/core/text.ts";
import { indoorKindAt } from "../../../src/world/town/interior.ts";
import { insideOf, manyInsides } from "../../world/town/buildings.ts";

const insides = manyInsides(4);

test("every room is named, and no name hides a door", () => {
  for (const inside of insides) {
    const labels = labelsOf(inside);
    const names = labels.map(({ text }) => text.replace(/[▾▴]/, "").trim());
    expect(names.sort()).toEqual(inside.rooms.map(({ name }) => name).sort());
    const hidden = labels.flatMap(({ x, y, text }) =>
      [...text].map((_, n) => indoorKindAt(inside, x + n, y)),
    );
    expect(hidden.filter((kind) => kind !== "wall" && kind !== "window")).toEqual([]);
  }
});

test("the way out is an arrow to the street, with a sign beyond it", () => {
  const arrows = FOUR_WAYS.map((outward) => {
    const inside = insideOf("house", { outward });
    const view = Surface.blank(21, 5);
    InteriorPainter.of(inside).paint(view, {
      x: inside.entrance.x - 10,
      y: inside.entrance.y - 2,
    });
    expect(view.rows()[2 + outward.y]).toContain("way out");
    return view.rows()[2][10];
  });
  expect(arrows).toEqual(["▲", "►", "▼", "◄"]);
});

test("floors are light enough to see and dark enough to read a letter on", () => {
  for (const inside of insides.filter((_, n) => n % 5 === 0)) {
    const view = Surface.blank(inside.map.width, inside.map.height);
    InteriorPainter.of(inside).paint(view, { x: 0, y: 0 });
    const levels = inside.rooms
      .flatMap(cellsOf)
      .filter(({ x, y }) => indoorKindAt(inside, x, y) === "floor")
      .map(({ x, y }) => brightness(view.backgroundAt(x, y)));
    expect(Math.min(...levels)).toBeGreaterThan(20);
    expect(Math.max(...levels)).toBeLessThan(160);
  }
});

test("a plain plan shows the keeper, the counter and the floor without colour", () => {
  const inside = insideOf("broker");
  const rows = paintInteriorPlan(inside, { plain: true }).rows();
  const keeper = inside.residents.find(({ role }) => role === "keeper");
  expect(rows[keeper.y][keeper.x]).toBe("K");
  expect(inside.counter.map(({ x, y }) => rows[y][x]).join("")).toBe("███████");
  expect(rows.join("")).toContain("···");
});

test("furniture is one column wide, and never a letter that could be taken for a person", () => {
  const glyphs = Object.values(INDOOR_TILES).flatMap(({ look }) => [...look.glyphs]);
  expect(glyphs.filter((glyph) => characterWidth(glyph) !== 1 || /[a-z@]/i.test(glyph))).toEqual(
    [],
  );
});
