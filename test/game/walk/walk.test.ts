import { expect, test } from "bun:test";
import { DIRECTIONS } from "../../../src/core/geometry.ts";
import { wayTo } from "../../../src/game/walk/directions.ts";
import { playWalk, withinReach } from "../../../src/game/walk/walk.ts";
import { salvage } from "../../world/gear/things.ts";
import { gearWith, names } from "../items/holdings.ts";

const GROUNDS = { ".": "open", "@": "open", "+": "door", T: "obstacle" };
const { east, west, southEast } = DIRECTIONS;

function walkIn(...rows) {
  const y = rows.findIndex((row) => row.includes("@"));
  return {
    you: { x: rows[y].indexOf("@"), y },
    place: { piles: [] },
    gear: gearWith([[salvage("power-cell"), 3]]),
    groundAt: (cell) => GROUNDS[rows[cell.y]?.[cell.x]] ?? "wall",
  };
}

const step = (walk, way) => playWalk(walk, { type: "step", step: way });
const run = (walk, way) => playWalk(walk, { type: "run", step: way });

test("walking into something bumps it, and leaves you where you were", () => {
  const walk = walkIn("@T");
  expect(step(walk, east)).toEqual([{ type: "bumped", at: { x: 1, y: 0 } }]);
  expect(walk.you).toEqual({ x: 0, y: 0 });
});

test("a diagonal step may cut one corner, but not pass between two", () => {
  const cutting = walkIn("@#", "..");
  expect(step(cutting, southEast)).toEqual([]);
  expect(cutting.you).toEqual({ x: 1, y: 1 });
  const squeezing = walkIn("@#", "T.");
  expect(step(squeezing, southEast)).toEqual([{ type: "squeezed" }]);
  expect(squeezing.you).toEqual({ x: 0, y: 0 });
});

test("runs stop in doorways, beside doors, at turnings and short of things, and then bump", () => {
  // biome-ignore format: a map
  const walk = walkIn(
    "#######+###.####",
    "@...+..........T",
  );
  const stops = [1, 2, 3, 4].map(() => [run(walk, east), walk.you.x]);
  expect(stops).toEqual([4, 7, 11, 14].map((x) => [[], x]));
  expect(run(walk, east)).toEqual([{ type: "bumped", at: { x: 15, y: 1 } }]);
});

test("what you put down stays, stops a run, and is only picked up when you ask", () => {
  const walk = walkIn("...@...");
  playWalk(walk, { type: "drop", index: 3, count: 2 });
  run(walk, east);
  expect(withinReach(walk).floor).toEqual([]);
  const [underfoot] = run(walk, west);
  expect([walk.you.x, underfoot.type, names(underfoot.stacks)]).toEqual([
    3,
    "underfoot",
    ["2 power cells"],
  ]);
  playWalk(walk, { type: "take", index: 0, count: 2 });
  expect(walk.place.piles).toEqual([]);
  expect(names(walk.gear.stacks)).toContain("3 power cells");
});

test("the way to something goes round walls, and is empty if it is shut off", () => {
  const size = { width: 3, height: 2 };
  const goal = { x: 2, y: 0 };
  expect(wayTo(goal, size, walkIn("@#T", "..."))).toEqual([{ x: 1, y: 1 }, goal]);
  expect(wayTo(goal, size, walkIn("@#T", ".#."))).toEqual([]);
});
