import { expect, test } from "bun:test";
import { paintOverview } from "../../../src/art/town/overview.ts";
import { TownPainter } from "../../../src/art/town/paint.ts";
import { paintTownPlan } from "../../../src/art/town/plan.ts";
import { LANDMARKS } from "../../../src/content/town/buildings.ts";
import { STREETS } from "../../../src/content/town/streets/tiles.ts";
import { blueOf, greenOf, redOf } from "../../../src/core/colour.ts";
import { cellsOf } from "../../../src/core/geometry.ts";
import { finished } from "../../../src/core/gradual.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { Surface } from "../../../src/core/surface.ts";
import { charterOf, planTown } from "../../world/town/charters.ts";

const MILD = { temperatureC: 15, frost: 0, isFrozen: false, drought: 0, isDry: false };
/** One on each terrain, of all the peoples and sizes. */
const towns = [0, 7, 14, 21, 10, 17].map((n) => planTown(charterOf(n)));

test.each([false, true])("every door, sign and the airlock can be read (plain: %p)", (plain) => {
  for (const town of towns) {
    const rows = paintTownPlan(town, MILD, { plain }).rows();
    const glyphAt = ({ x, y }) => rows[y][x];
    expect(glyphAt(town.airlock)).toBe("Θ");
    expect(town.buildings.map(({ door }) => glyphAt(door))).toEqual(
      town.buildings.map(({ isBarred }) => (isBarred ? "╳" : "∩")),
    );
    for (const { kind, x, y, width, height } of town.buildings.filter(
      (each) => each.kind in LANDMARKS,
    )) {
      const roof = rows.slice(y, y + height).map((row) => row.slice(x, x + width));
      expect(roof.join("\n")).toContain(LANDMARKS[kind].sign);
    }
  }
});

test("frost whitens the gardens, drought browns them, and ponds freeze and dry", () => {
  const town = towns[2];
  const shown = (weather, kind) => {
    const picture = paintTownPlan(town, { ...MILD, ...weather });
    const rows = picture.rows();
    const cells = cellsOf({ x: 0, y: 0, ...town.map }).filter(
      ({ x, y }) => town.map.rows[y][x] === STREETS[kind].code,
    );
    const total = (channel) => sumOf(cells, ({ x, y }) => channel(picture.backgroundAt(x, y)));
    return {
      red: total(redOf),
      green: total(greenOf),
      blue: total(blueOf),
      glyphs: cells.map(({ x, y }) => rows[y][x]),
    };
  };
  const [mild, parched] = [shown({}, "lawn"), shown({ drought: 1 }, "lawn")];
  expect(mild.green).toBeGreaterThan(mild.red);
  expect(parched.red).toBeGreaterThan(parched.green);
  expect(shown({ frost: 1 }, "lawn").blue).toBeGreaterThan(mild.blue * 1.5);
  expect(shown({}, "pond").glyphs).toContain("≈");
  expect(shown({ isFrozen: true }, "pond").glyphs).not.toContain("≈");
  expect(shown({ isDry: true }, "pond").glyphs).toContain("╳");
});

test("a view shows the part under its camera, and nothing past the edge", () => {
  const [town] = towns;
  const painter = TownPainter.of(town, MILD);
  const view = Surface.blank(9, 3);
  painter.paint(view, { x: town.airlock.x - 4, y: town.airlock.y - 1 });
  expect(view.rows()[1][4]).toBe("Θ");
  painter.paint(view, { x: -9, y: 5 });
  expect(view.rows()).toEqual(["", "", ""]);
});

test("a city looks the same lit view by view as lit whole", () => {
  const [town] = towns;
  const { width, height } = town.map;
  const whole = TownPainter.of(town, MILD, "festival");
  const gradual = finished(TownPainter.making(town, MILD, "festival"));
  const seen = (painter, camera) => {
    const view = Surface.blank(40, 20);
    painter.paint(view, camera);
    return view.cells;
  };
  const cameras = [
    { x: -7, y: -3 },
    { x: 25, y: 12 },
    { x: width - 30, y: height - 9 },
  ];
  for (const camera of cameras) expect(seen(gradual, camera)).toEqual(seen(whole, camera));
  finished(gradual.lightAll());
  expect(seen(gradual, { x: 60, y: 30 })).toEqual(seen(whole, { x: 60, y: 30 }));
});

test("the overview marks you, your ship and every landmark, and names the quarters", () => {
  for (const town of towns) {
    const textAt = (width, height) => {
      const view = Surface.blank(width, height);
      paintOverview(view, town, MILD, town.landing);
      return view.rows().join("\n");
    };
    const [large, small] = [textAt(92, 37), textAt(54, 21)];
    const words = town.quarters.flatMap(({ name }) => name.split(" "));
    const signs = Object.values(LANDMARKS).map(({ sign }) => sign);
    const marks = Object.values(LANDMARKS).map(({ mark }) => mark);
    expect(["@", "Θ", ...signs, ...words].filter((text) => !large.includes(text))).toEqual([]);
    expect(["@", "Θ", ...marks].filter((text) => !small.includes(text))).toEqual([]);
  }
});
