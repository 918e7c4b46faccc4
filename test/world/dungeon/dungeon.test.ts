import { expect, test } from "bun:test";
import { cellsOf, EIGHT_WAYS, FOUR_WAYS, plus } from "../../../src/core/geometry.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { dungeonOf } from "../../../src/world/dungeon/dungeon.ts";
import { countsOf, dungeonFrom, tilesOf } from "../../../src/world/dungeon/layout.ts";
import { secretRooms, withoutSecrets } from "../../../src/world/dungeon/secrets.ts";

const MANY = Array.from({ length: 10_000 }, (_, n) => dungeonOf(String(n % 100), 1 + n));
const SOME = MANY.slice(0, 1000);

const shareOf = (rule) => MANY.filter(rule).length / MANY.length;
const drawn = (...rows) => dungeonFrom(rows.join(""), rows.length);

function placesOf(dungeon, tiles) {
  const tileAt = tilesOf(dungeon);
  const all = cellsOf({ x: 0, y: 0, width: dungeon.width, height: dungeon.width });
  return all.filter(({ x, y }) => tiles.includes(tileAt(x, y)));
}

/** How many straight steps it is to each cell that can be reached, by its place in the layout. */
function stepsFrom({ layout, width }, start, shut = -1) {
  const steps = new Map([[start, 0]]);
  for (const [cell, taken] of steps) {
    for (const next of [cell - 1, cell + 1, cell - width, cell + width]) {
      if (layout[next] !== "X" && next !== shut && !steps.has(next)) steps.set(next, taken + 1);
    }
  }
  return steps;
}

test("a map is square, walled all round, and has every width from 6 to 25", () => {
  for (const { layout, width } of MANY) {
    expect(layout).toMatch(
      new RegExp(`^X{${width}}(X[XDi ]{${width - 2}}X){${width - 2}}X{${width}}$`),
    );
  }
  const widths = [...new Set(MANY.map(({ width }) => width))].sort((a, b) => a - b);
  expect(widths).toEqual(Array.from({ length: 20 }, (_, n) => 6 + n));
});

test("everything but a secret room can be walked to by straight steps", () => {
  for (const dungeon of SOME) {
    const { floors } = countsOf(dungeon.layout);
    const start = withoutSecrets(dungeon).layout.indexOf(" ");
    expect(stepsFrom(dungeon, start).size).toBe(floors - secretRooms(dungeon).flat().length);
  }
});

test("a secret room is occasional, holds a point, and lies one wall from the rest", () => {
  const secretive = SOME.filter((dungeon) => secretRooms(dungeon).length > 0);
  expect(secretive.length).toBeWithin(80, 160);
  for (const dungeon of secretive) {
    const [room, ...more] = secretRooms(dungeon);
    const seen = withoutSecrets(dungeon).layout;
    const leaps = [2, -2, 2 * dungeon.width, -2 * dungeon.width];
    expect(more).toEqual([]);
    expect(room.length).toBeWithin(4, 10);
    expect(room.filter((cell) => dungeon.layout[cell] === "i")).toHaveLength(1);
    expect(room.some((cell) => leaps.some((leap) => /[ D]/.test(seen[cell + leap] ?? "")))).toBe(
      true,
    );
  }
});

test("a door stands between two walls, with no short way round it", () => {
  for (const dungeon of SOME) {
    const tileAt = tilesOf(dungeon);
    for (const door of placesOf(dungeon, "D")) {
      const round = FOUR_WAYS.map((step) => plus(door, step));
      expect(["X X ", " X X"]).toContain(round.map(({ x, y }) => tileAt(x, y)).join(""));
      const cellOf = ({ x, y }) => y * dungeon.width + x;
      const [front, back] = round.filter(({ x, y }) => tileAt(x, y) === " ").map(cellOf);
      expect(stepsFrom(dungeon, front, cellOf(door)).get(back) ?? 99).toBeGreaterThan(8);
    }
  }
});

test("there is always a point of interest, and no two touch", () => {
  expect(shareOf(({ layout }) => layout.includes("i"))).toBe(1);
  for (const dungeon of SOME) {
    const tileAt = tilesOf(dungeon);
    const round = placesOf(dungeon, "i").flatMap((at) => EIGHT_WAYS.map((step) => plus(at, step)));
    expect(round.map(({ x, y }) => tileAt(x, y))).not.toContain("i");
  }
});

test.each([
  ["desert", 0.3],
  ["temple", 0.25],
  ["forest", 0.2],
  ["mountain", 0.12],
  ["underwater", 0.09],
  ["ember", 0.04],
])("%s comes up at its rate", (name, rate) => {
  expect(shareOf(({ environment }) => environment === name)).toBeWithin(rate - 0.012, rate + 0.012);
});

test.each([
  ["rooms", 0.69, 1, 2],
  ["cavern", 0.31, 2.2, 1.6],
])("%s: its share, and its doors and points on average", (name, rate, doors, points) => {
  const counts = MANY.filter(({ structure }) => structure === name).map((d) => countsOf(d.layout));
  const mean = (what) => sumOf(counts, (each) => each[what]) / counts.length;
  expect(counts.length / MANY.length).toBeWithin(rate - 0.015, rate + 0.015);
  expect(mean("doors")).toBeWithin(doors - 0.1, doors + 0.1);
  expect(mean("points")).toBeWithin(points - 0.1, points + 0.1);
});

test("even the smallest maps seldom repeat", () => {
  const smallest = MANY.filter(({ width }) => width === 6).map(({ layout }) => layout);
  expect(new Set(smallest).size).toBeGreaterThan(smallest.length * 0.8);
});

test("a wish for an environment leaves the map as it was", () => {
  const wished = dungeonOf("7", 3, { environment: "ember" });
  expect(wished).toMatchObject({ environment: "ember", layout: dungeonOf("7", 3).layout });
});

test("players lose a small sealed room, but not a large one or one met at a corner", () => {
  const map = drawn(
    "i      X ",
    "       XX",
    "      D X",
    "XXXXXXXX ",
    "XXXXXXXXX",
    "    ~    ",
    "XXXXXXXXX",
    " iXXXXXXX",
    "XXXXXXXXX",
  );
  const seen = drawn(
    "       XX",
    "       XX",
    "      D X",
    "XXXXXXXX ",
    "XXXXXXXXX",
    "    ~    ",
    "XXXXXXXXX",
    "XXXXXXXXX",
    "XXXXXXXXX",
  );
  expect(withoutSecrets(map)).toEqual(seen);
});
