import { expect, test } from "bun:test";
import { DartPainter } from "../../../src/art/aboard/paint.ts";
import { DART_SIZE } from "../../../src/content/dart/plan.ts";
import { TERRAINS } from "../../../src/content/terrains.ts";
import { Surface } from "../../../src/core/surface.ts";
import { berthOf } from "../../../src/game/aboard/berth.ts";
import { BESIDE_THE_SEAT } from "../../../src/game/aboard/spots.ts";
import { MEDPATCH } from "../../../src/world/gear/item.ts";
import { beginner } from "../../e2e/careers.ts";
import { lockersWith } from "../../game/items/holdings.ts";
import { artifact } from "../../world/gear/things.ts";

function painted(voyage, berth = berthOf(voyage)) {
  const view = Surface.blank(DART_SIZE.width, DART_SIZE.height);
  new DartPainter(berth, voyage.captain.people).paint(
    view,
    { x: 0, y: 0 },
    voyage,
    BESIDE_THE_SEAT,
  );
  return view;
}

const textOf = (voyage) => painted(voyage).rows().join("\n");

test("the shelf, the cabinet, the fuel cells and the bins show what is really aboard", () => {
  const voyage = beginner("Wren");
  expect(textOf(voyage)).not.toMatch(/[*✚▇]/);
  voyage.lockers = lockersWith([artifact("bone-flute"), artifact("iron-seed"), [MEDPATCH, 3]]);
  Object.assign(voyage.ship, { fuel: 1, ore: { iron: 6 } });
  const text = textOf(voyage);
  for (const shown of ["┃**▁", "┃✚✚✚▫", "▮▯▯▯·", "│▆▇▆│▁▁▁│"]) expect(text).toContain(shown);
});

test.each([
  ["Heron", ["H E R O N"]],
  ["青い鷺", ["青 い 鷺"]],
  ["The Patient Ember of a Long Cold Morning", ["THE PATIENT EMBER OF", "A LONG COLD MORNING"]],
  ["鷺".repeat(40), ["鷺".repeat(10), "…"]],
])("%s is painted on the hull, and keeps out of the cabins", (ship, rows) => {
  const text = textOf(beginner("Wren", { ship }));
  for (const row of rows) expect(text).toContain(row);
  const cabins = (picture) => picture.split("\n").slice(11, 24);
  expect(cabins(text)).toEqual(cabins(textOf(beginner("Wren"))));
});

test("every terrain, a berth, space and a wreck each look different outside", () => {
  const voyage = beginner("Wren");
  const home = berthOf(voyage);
  const on = (world) => ({ ...home, place: { ...home.place, world } });
  const berths = [
    ...Object.keys(TERRAINS).map((terrain) => on({ ...home.place.world, terrain })),
    { ...on(undefined), state: "docked" },
    { ...home, state: "inSpace" },
    { ...home, state: "inSpace", wreck: { people: "cant" } },
  ];
  const pictures = berths.map((berth) => painted(voyage, berth).cells.backgrounds.join());
  expect(new Set(pictures).size).toBe(berths.length);
});
