import { expect, test } from "bun:test";
import { CellSet } from "../../src/core/cell-set.ts";
import { Dice } from "../../src/core/dice.ts";
import { castSight } from "../../src/core/sight.ts";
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
