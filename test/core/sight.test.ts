import { expect, test } from "bun:test";
import { CellSet } from "../../src/core/cell-set.ts";
import { Dice } from "../../src/core/dice.ts";
import { FOUR_WAYS } from "../../src/core/geometry.ts";
import { FURTHEST_SIGHT } from "../../src/core/shadowcast.ts";
import { castSight, TextSight } from "../../src/core/sight.ts";
import { mapOf, picture } from "./picture.ts";

function seenFrom(map, origin, radius) {
  const seen = new CellSet(map.size);
  castSight(origin, radius, map.isWall, (x, y) => seen.add(x, y));
  return seen;
}

/** In these pictures `?` is floor that is out of sight, and `X` is wall that is. */
function expectSight(rows, radius = 20) {
  const map = mapOf(rows.map((row) => row.replaceAll("?", ".").replaceAll("X", "#")));
  const seen = seenFrom(map, map.origin, radius);
  const hidden = { ".": "?", "#": "X" };
  expect(map.redrawn(({ x, y }, glyph) => (seen.has(x, y) ? glyph : hidden[glyph]))).toEqual(rows);
}

test("all of a room's walls are seen, even from a corner", () => {
  expectSight(picture`
    ########
    #@.....#
    #......#
    ########`);
});

test("a pillar casts a shadow that widens", () => {
  expectSight(picture`
    ......???
    ....?????
    .@#??????
    ....?????
    ......???`);
});

test("a doorway shows a wedge of the next room", () => {
  expectSight(picture`
    ..#?????...
    ..#?.......
    @..........
    ..#?.......
    ..#?????...`);
});

test("sight stops at its radius", () => {
  expectSight(
    picture`
      ?.....?
      ?..@..?
      ?.....?
      ?.....?
      ???????`,
    2,
  );
});

test("one clear cell sees another exactly when it is seen by it", () => {
  for (let seed = 0; seed < 30; seed++) {
    const dice = Dice.at(String(seed), "rubble");
    const row = () => Array.from({ length: 14 }, () => (dice.chance(0.25) ? "#" : ".")).join("");
    const map = mapOf(Array.from({ length: 10 }, row));
    const clear = map.cells.filter(({ x, y }) => map.isOpen(x, y));
    const sights = clear.map((cell) => seenFrom(map, cell, 9));
    const oneWay = clear.flatMap((a, i) =>
      clear.filter((b, j) => sights[i].has(b.x, b.y) !== sights[j].has(a.x, a.y)),
    );
    expect(oneWay).toEqual([]);
  }
});

/** The columns of a row that lie between two slopes, each an exact `[rise, run]`. */
function columnsBetween(depth, from, to) {
  const first = Math.floor((depth * from[0]) / from[1] + 0.5);
  const last = Math.ceil((depth * to[0]) / to[1] - 0.5);
  return Array.from({ length: last - first + 1 }, (_, place) => first + place);
}

/** A quarter of shadowcasting at its plainest. */
function scanPlainly(view, depth, from, to) {
  const { origin, ahead, radius, isOpaque, reveal } = view;
  if (depth > radius) return;
  let gap = from;
  let isInGap = false;
  for (const column of columnsBetween(depth, from, to)) {
    const x = origin.x + ahead.x * depth + ahead.y * column;
    const y = origin.y + ahead.y * depth + ahead.x * column;
    const isWall = isOpaque(x, y);
    const isCentred = column * from[1] >= depth * from[0] && column * to[1] <= depth * to[0];
    if (isWall || isCentred) reveal(x, y);
    if (isWall && isInGap) scanPlainly(view, depth + 1, gap, [2 * column - 1, 2 * depth]);
    if (isWall) gap = [2 * column + 1, 2 * depth];
    isInGap = !isWall;
  }
  if (isInGap) scanPlainly(view, depth + 1, gap, to);
}

function castPlainly(origin, radius, isOpaque, reveal) {
  reveal(origin.x, origin.y);
  for (const ahead of FOUR_WAYS) {
    scanPlainly({ origin, ahead, radius, isOpaque, reveal }, 1, [-1, 1], [1, 1]);
  }
}

/** The cells in the order revealed, which decides such things as what a blast sets alight first. */
function listed(cast) {
  const cells = [];
  cast((x, y) => cells.push(x, y));
  return Int32Array.from(cells);
}

function rubble(dice, width, height, share) {
  const row = () => Array.from({ length: width }, () => (dice.chance(share) ? "#" : ".")).join("");
  return { width, height, rows: Array.from({ length: height }, row) };
}

function expectPlainSight(sight, map, from, radius) {
  const isWall = (x, y) => (map.rows[y]?.[x] ?? "#") === "#";
  const plain = listed((reveal) => castPlainly(from, radius, isWall, reveal));
  expect(listed((reveal) => sight.cast(map, from, radius, reveal))).toEqual(plain);
  expect(listed((reveal) => castSight(from, radius, isWall, reveal))).toEqual(plain);
}

test("sight is exact, however the map changes between looks", () => {
  const dice = Dice.at("1", "digging");
  const below = (count) => dice.roll({ min: 0, max: count - 1 });
  const sight = new TextSight((code) => code === "#");
  for (let maps = 0; maps < 60; maps++) {
    const share = dice.pick([0, 0.03, 0.1, 0.3]);
    const map = rubble(dice, dice.pick([1, 30, 31]), dice.pick([1, 20, 20]), share);
    const anyCell = () => ({ x: below(map.width), y: below(map.height) });
    for (let looks = 0; looks < 40; looks++) {
      expectPlainSight(sight, map, anyCell(), below(70) / 2);
      const { x, y } = anyCell();
      const row = map.rows[y];
      map.rows[y] = row.slice(0, x) + (row[x] === "#" ? "." : "#") + row.slice(x + 1);
    }
  }
});

test("sight is exact as far as it reaches", () => {
  const side = FURTHEST_SIGHT + 1;
  const map = rubble(Dice.at("1", "plain"), side, side, 0.004);
  const sight = new TextSight((code) => code === "#");
  for (const x of [0, FURTHEST_SIGHT]) expectPlainSight(sight, map, { x, y: x }, FURTHEST_SIGHT);
});

test("nothing is seen from off a text map", () => {
  const map = { width: 2, height: 1, rows: [".."] };
  const sight = new TextSight(() => false);
  expect(listed((reveal) => sight.cast(map, { x: 2, y: 0 }, 5, reveal))).toHaveLength(0);
});
