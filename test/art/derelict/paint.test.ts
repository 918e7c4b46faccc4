import { expect, test } from "bun:test";
import { paintFigure } from "../../../src/art/derelict/figure.ts";
import { WreckPainter } from "../../../src/art/derelict/paint.ts";
import { paintPlan } from "../../../src/art/derelict/plan.ts";
import { MONSTERS } from "../../../src/content/monsters.ts";
import { ROOMS } from "../../../src/content/rooms.ts";
import { blueOf, brightness, redOf } from "../../../src/core/colour.ts";
import { cellsOf, contains, inset } from "../../../src/core/geometry.ts";
import { Surface } from "../../../src/core/surface.ts";
import { setTile } from "../../../src/world/derelict/deck.ts";
import { wrecks } from "../../world/derelict/wrecks.ts";

const GALLEY = { kind: "galley", x: 1, y: 1, width: 10, height: 3 };
const HOLD = { kind: "cargo-hold", x: 12, y: 1, width: 8, height: 3 };
const all = () => true;
const none = () => false;
const inGalley = (x, y) => contains(inset(GALLEY, -1), { x, y });

function twoRooms() {
  const rows = [
    "#####################",
    "#..........#......xx#",
    "#.===......+........#",
    "#..........#........#",
    "#####0###############",
  ];
  const deck = { width: 21, height: 5, rows };
  const outside = { name: "Test", people: "drift", hull: "hauler", plates: [] };
  return { ...outside, danger: 1, deck, rooms: [GALLEY, HOLD], airlock: { x: 5, y: 4 }, logs: [] };
}

function painted(look, painter = new WreckPainter(twoRooms())) {
  const view = Surface.blank(21, 5);
  painter.paint(view, { camera: { x: 0, y: 0 }, isVisible: none, isSeen: all, glows: [], ...look });
  return view;
}

test("walls and furniture join up, and rooms are named", () => {
  expect(painted({}).rows()).toEqual([
    "┏━ galley ━┳━ hold ━┓",
    "┃··········┃······╳╳┃",
    "┃·╒═╕······+········┃",
    "┃··········┃········┃",
    "┗━━━━Θ━━━━━┻━━━━━━━━┛",
  ]);
});

test("a room's name stops short of a corner", () => {
  const rows = ["########   ", "#......### ", "#........# ", "#........# ", "#####0#### "];
  const deck = { width: 11, height: 5, rows };
  const bridge = { kind: "bridge", x: 1, y: 1, width: 8, height: 3 };
  const painter = new WreckPainter({ ...twoRooms(), deck, rooms: [bridge] });
  expect(painted({}, painter).rows()[0]).toStartWith("┏bridge┓");
});

test("nothing betrays a room that has not been seen", () => {
  const rows = painted({ isSeen: inGalley }).rows();
  expect(rows[0]).toStartWith("┏━ galley ━┓");
  expect(rows[4]).toStartWith("┗━━━━Θ━━━━━┛");
  expect(rows.map((row) => row.slice(12)).join("")).toMatch(/^[ ▀]*$/);
});

test("the wall behind a stack of crates is taken as read", () => {
  const rows = painted({ isSeen: (x, y) => x < 19 || y > 1 }).rows();
  expect(rows[0]).toEndWith("━┓");
  expect(rows[1]).toEndWith("╳╳┃");
});

test("a painter follows the deck as doors open and crates burn", () => {
  const wreck = twoRooms();
  const painter = new WreckPainter(wreck);
  painted({}, painter);
  setTile(wreck.deck, 11, 2, "open-door");
  setTile(wreck.deck, 18, 1, "ash");
  const rows = painted({}, painter).rows();
  expect([rows[2][11], rows[1][18]]).toEqual(["╎", ","]);
});

test.each([4, 15])("a lamp of radius %d is warm to its edge and brighter than memory", (radius) => {
  const at = { x: 1, y: 3 };
  const isVisible = (x, y) =>
    inGalley(x, y) && (x - at.x) ** 2 + (1.8 * (y - at.y)) ** 2 <= radius ** 2;
  const [lit, remembered] = [painted({ lamp: { at, radius }, isVisible }), painted({})];
  const edge = Math.min(10, at.x + radius);
  for (const { x, y } of cellsOf(GALLEY).filter((cell) => isVisible(cell.x, cell.y))) {
    expect(redOf(lit.backgroundAt(x, y))).toBeGreaterThan(redOf(remembered.backgroundAt(x, y)) + 8);
  }
  expect(redOf(lit.backgroundAt(edge, 3))).toBeGreaterThan(blueOf(lit.backgroundAt(edge, 3)));
  expect(blueOf(lit.backgroundAt(15, 3))).toBeGreaterThan(redOf(lit.backgroundAt(15, 3)));
  expect(brightness(lit.backgroundAt(1, 3))).toBeGreaterThan(
    2 * brightness(lit.backgroundAt(edge, 1)),
  );
});

test("a glow lights its own room and stops at the wall", () => {
  const glows = [{ x: 10, y: 1, colour: 0xff0000, radius: 8, strength: 1 }];
  const [glowing, plain] = [painted({ isVisible: all, glows }), painted({ isVisible: all })];
  expect(redOf(glowing.backgroundAt(9, 1))).toBeGreaterThan(redOf(plain.backgroundAt(9, 1)) + 50);
  expect(glowing.backgroundAt(12, 1)).toBe(plain.backgroundAt(12, 1));
});

test("the camera may stand off the map", () => {
  expect(
    painted({ camera: { x: -3, y: -2 } })
      .rows()[2]
      .slice(3),
  ).toStartWith("┏━ galley");
});

test("a figure darkens the floor under it", () => {
  const view = Surface.blank(1, 1);
  view.fill(0xa07844);
  paintFigure(view, 0, 0, "m", 0xffa070);
  expect(view.rows()).toEqual(["m"]);
  expect(brightness(view.backgroundAt(0, 0))).toBeLessThan(40);
});

test("a plain plan names nearly every room and shows every monster, without stars or half-blocks", () => {
  const named = [];
  for (const wreck of wrecks(100)) {
    const rows = paintPlan(wreck, { plain: true }).rows();
    expect(rows.join("")).not.toMatch(/[▀▄\u2800-\u28ff]/);
    for (const { x, y, kind } of wreck.monsters) expect(rows[y][x]).toBe(MONSTERS[kind].glyph);
    for (const room of wreck.rooms) {
      const walls = [room.y - 1, room.y + room.height].map((y) =>
        rows[y].slice(room.x - 1, room.x + room.width + 1),
      );
      const { label, brief = label } = ROOMS[room.kind];
      if (label) named.push([label, brief].some((word) => walls.join().includes(word)));
    }
  }
  // A small room with a door in both walls can have no space left for its name.
  expect(named.filter(Boolean).length / named.length).toBeGreaterThan(0.99);
});
