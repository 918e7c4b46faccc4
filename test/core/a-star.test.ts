import { expect, test } from "bun:test";
import { shortestWay } from "../../src/core/a-star.ts";
import { Dice } from "../../src/core/dice.ts";
import { EIGHT_WAYS, plus, samePoint } from "../../src/core/geometry.ts";
import { canStep, DistanceMap } from "../../src/core/paths.ts";
import { mapOf, picture } from "./picture.ts";

/** A picture marks the way from `@` to `>` with `*`. */
function expectWay(rows) {
  const map = mapOf(rows.map((row) => row.replaceAll("*", ".")));
  const goal = map.cells.find(({ x, y }) => rows[y][x] === ">");
  const way = shortestWay(map.size, map.origin, goal, map.isOpen);
  const isOnWay = (cell) => way.slice(0, -1).some((each) => samePoint(each, cell));
  expect(map.redrawn((cell, glyph) => (isOnWay(cell) ? "*" : glyph))).toEqual(rows);
}

/** The same contract, met the slow and obvious way. */
function wayByFlood(map, start, goal) {
  const isOpen = (x, y) =>
    map.isOpen(x, y) || samePoint({ x, y }, start) || samePoint({ x, y }, goal);
  const steps = new DistanceMap(map.size, start, { ways: EIGHT_WAYS, isOpen });
  if (steps.at(goal) === Infinity) return undefined;
  const way = [goal];
  while (steps.at(way[0]) > 0) {
    const [cell] = way;
    const isBack = (step) =>
      steps.at(plus(cell, step)) < steps.at(cell) && canStep(cell, step, isOpen);
    way.unshift(plus(cell, EIGHT_WAYS.find(isBack)));
  }
  return way.slice(1);
}

test("a way across open ground turns once", () => {
  expectWay(picture`
    @......
    .*.....
    ..****>`);
});

test("a way goes round two diagonal walls, not between them", () => {
  expectWay(picture`
    .#..
    @#..
    .*#>
    ..*.`);
});

test("there is no way off the map, and an empty one to where you are", () => {
  const { size, origin, isOpen } = mapOf([".@."]);
  expect(shortestWay(size, origin, { x: 3, y: 0 }, isOpen)).toBeUndefined();
  expect(shortestWay(size, origin, origin, isOpen)).toEqual([]);
});

test("it finds the very way that a flood does, whatever was searched before", () => {
  const dice = Dice.at("1", "rubble");
  for (let round = 0; round < 150; round++) {
    const [width, walls] = [dice.pick([7, 18, 30]), dice.pick([0.05, 0.15, 0.3, 0.45])];
    const row = () => Array.from({ length: width }, () => (dice.chance(walls) ? "#" : "."));
    const map = mapOf(Array.from({ length: 14 }, () => row().join("")));
    for (let pair = 0; pair < 6; pair++) {
      const [start, goal] = [dice.pick(map.cells), dice.pick(map.cells)];
      expect(shortestWay(map.size, start, goal, map.isOpen)).toEqual(wayByFlood(map, start, goal));
    }
  }
});
