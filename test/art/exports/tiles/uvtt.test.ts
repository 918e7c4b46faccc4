import { expect, test } from "bun:test";
import { decode } from "fast-png";
import { TooLargeError } from "../../../../src/art/exports/subject.ts";
import { uvttOf } from "../../../../src/art/exports/uvtt.ts";
import { cellsOf, FOUR_WAYS } from "../../../../src/core/geometry.ts";
import { kindAt, tileAt } from "../../../../src/world/derelict/deck.ts";
import { dungeonFrom } from "../../../../src/world/dungeon/layout.ts";
import { testWith } from "../../../e2e/tools.ts";
import { OPTIONS, SUBJECTS } from "../subjects.ts";

const SLOW = 60_000;

const mapOf = (subject, options = {}) =>
  JSON.parse(uvttOf(subject, { ...OPTIONS, cellSize: 4, ...options }));
const drawn = (...rows) => ({ kind: "dungeon", dungeon: dungeonFrom(rows.join(""), rows.length) });
const segmentsOf = (lines) =>
  lines.flatMap((line) => line.slice(1).map((to, at) => [line[at], to]));

/** Floods in half squares, and gives the cells reached. It counts in quarters, to keep off the lines. */
function flood({ resolution }, lines, start) {
  const { x: width, y: height } = resolution.map_size;
  const indexOf = (x, y) => y * (4 * width + 1) + x;
  const blocked = new Set();
  for (const [from, to] of segmentsOf(lines)) {
    const steps = 4 * (Math.abs(to.x - from.x) + Math.abs(to.y - from.y));
    const [across, down] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
    for (let step = 0; step <= steps; step++) {
      blocked.add(indexOf(4 * from.x + across * step, 4 * from.y + down * step));
    }
  }
  const reached = [{ x: 4 * start.x + 1, y: 4 * start.y + 1 }];
  const seen = new Set();
  for (const { x, y } of reached) {
    for (const way of FOUR_WAYS) {
      const next = { x: x + 2 * way.x, y: y + 2 * way.y };
      const isOff = next.x < 0 || next.y < 0 || next.x > 4 * width || next.y > 4 * height;
      if (isOff || seen.has(indexOf(next.x, next.y)) || blocked.has(indexOf(x + way.x, y + way.y)))
        continue;
      seen.add(indexOf(next.x, next.y));
      reached.push(next);
    }
  }
  return reached.map(({ x, y }) => ({ x: x >> 2, y: y >> 2 }));
}

function looseEnds({ line_of_sight, portals }) {
  const walls = segmentsOf(line_of_sight);
  const isBetween = (at, a, b) => Math.min(a, b) <= at && at <= Math.max(a, b);
  const isOnWall = ({ x, y }) =>
    walls.some(([a, b]) => isBetween(x, a.x, b.x) && isBetween(y, a.y, b.y));
  return portals.flatMap(({ bounds }) => bounds).filter((end) => !isOnWall(end));
}

test("a room's wall is one line of corners, and its door reaches from jamb to jamb", () => {
  const map = mapOf(drawn("XXXXX", "X D X", "X X X", "XXXXX", "XXXXX"));
  expect(map.line_of_sight.map((line) => line.map(({ x, y }) => `${x},${y}`).join(" "))).toEqual([
    "1,1 4,1 4,3 3,3 3,2 2,2 2,3 1,3 1,1",
  ]);
  expect(map.portals).toEqual([
    {
      position: { x: 2.5, y: 1.5 },
      bounds: [
        { x: 2.5, y: 1 },
        { x: 2.5, y: 2 },
      ],
      rotation: Math.PI / 2,
      closed: true,
      freestanding: false,
    },
  ]);
});

test("doors side by side are one portal, and doors in a row are two", () => {
  const wide = mapOf(drawn("X  X", "XDDX", "X  X", "XXXX"));
  expect(wide.portals.map(({ bounds }) => bounds)).toEqual([
    [
      { x: 1, y: 1.5 },
      { x: 3, y: 1.5 },
    ],
  ]);
  expect(mapOf(drawn("XXXX", " DD ", "XXXX", "XXXX")).portals).toHaveLength(2);
});

test.each(["1", "2", "3", "4"])(
  "no flood gets out of ship %s, nor is any of it walled off",
  (seed) => {
    const subject = SUBJECTS.ship(seed);
    const { deck, rooms } = subject.derelict;
    const map = mapOf(subject);
    const shut = map.portals.filter(({ closed }) => closed).map(({ bounds }) => bounds);
    const isInside = ({ x, y }) => !["space", "wall", "viewport"].includes(kindAt(deck, x, y));
    const starts = rooms.flatMap((room) => cellsOf(room).find(isInside) ?? []);
    for (const start of starts) {
      expect(
        flood(map, [...map.line_of_sight, ...shut], start).filter((cell) => !isInside(cell)),
      ).toEqual([]);
    }
    const reached = new Set(
      flood(map, map.line_of_sight, starts[0]).map(({ x, y }) => y * deck.width + x),
    );
    const floor = cellsOf({ x: 0, y: 0, ...deck }).filter(
      ({ x, y }) => tileAt(deck, x, y).walkable,
    );
    expect(floor.filter(({ x, y }) => !reached.has(y * deck.width + x))).toEqual([]);
    expect(looseEnds(map)).toEqual([]);
    expect(map.lights.length).toBeGreaterThan(0);
    for (const { position } of map.lights) {
      expect(tileAt(deck, position.x - 0.5, position.y - 0.5).glow).toBeDefined();
    }
  },
  SLOW,
);

test(
  "with its gates shut, a town keeps out whoever has landed",
  () => {
    const subject = SUBJECTS.town("2");
    const { landing, buildings } = subject.town;
    const map = mapOf(subject);
    const doorstepsReached = (lines) => {
      const reached = new Set(flood(map, lines, landing).map(({ x, y }) => `${x},${y}`));
      return buildings.filter(({ doorstep }) => reached.has(`${doorstep.x},${doorstep.y}`)).length;
    };
    expect(doorstepsReached(map.line_of_sight)).toBe(buildings.length);
    expect(
      doorstepsReached([...map.line_of_sight, ...map.portals.map(({ bounds }) => bounds)]),
    ).toBe(0);
    expect(looseEnds(map)).toEqual([]);
  },
  SLOW,
);

test.each([5, 16, 50])("the image has %d pixels to each square", (cellSize) => {
  const { image, resolution } = mapOf(SUBJECTS.dungeon("1"), { cellSize });
  const { width, height } = decode(Buffer.from(image, "base64"));
  expect(resolution.pixels_per_grid).toBe(cellSize);
  expect({ x: width / cellSize, y: height / cellSize }).toEqual(resolution.map_size);
});

test(
  "the players' picture of a ship is that of an empty one",
  () => {
    const subject = SUBJECTS.ship("1");
    const empty = mapOf({ ...subject, derelict: { ...subject.derelict, monsters: [], items: [] } });
    expect(mapOf(subject, { isForPlayers: true }).image).toBe(empty.image);
    expect(mapOf(subject).image).not.toBe(empty.image);
  },
  SLOW,
);

test("a secret room leaves the players no wall, light or pixel", () => {
  const rows = ["XXXXXXX", "X   XiX", "X   XXX", "X   XXX", "XXXXXXX", "XXXXXXX", "XXXXXXX"];
  const without = drawn(...rows.map((row) => row.replace("i", "X")));
  expect(mapOf(drawn(...rows), { isForPlayers: true })).toEqual(mapOf(without));
  expect(mapOf(drawn(...rows)).lights).toHaveLength(1);
});

test("a furnace's light isn't shut in by its own outline", () => {
  const subject = SUBJECTS.ship("1");
  const deck = { width: 5, height: 3, rows: ["#####", "#F.x#", "#####"] };
  const map = mapOf({ ...subject, derelict: { ...subject.derelict, deck, rooms: [], plates: [] } });
  expect(map.lights.map(({ position }) => position)).toEqual([{ x: 1.5, y: 1.5 }]);
  expect(map.objects_line_of_sight.map(([corner]) => corner)).toEqual([{ x: 3, y: 1 }]);
});

test("too large a picture is refused", () => {
  expect(() => mapOf(SUBJECTS.ship("1"), { cellSize: 1000 })).toThrow(TooLargeError);
});

testWith("jq")("jq finds every part that an importer needs, even where it is empty", () => {
  const stdin = Buffer.from(uvttOf(drawn("XX", "XX"), OPTIONS));
  const filter =
    "[.format, .line_of_sight, .portals, .lights, (.environment.ambient_light | length)]";
  expect(Bun.spawnSync(["jq", "-c", filter], { stdin }).stdout.toString()).toBe(
    "[0.3,[],[],[],8]\n",
  );
});
