import { expect, test } from "bun:test";
import { DIRECTIONS, FOUR_WAYS, pointOf } from "../../../src/core/geometry.ts";
import { walkOf } from "../../../src/game/town/ground.ts";
import { playTown } from "../../../src/game/town/play.ts";
import { streetRunner } from "../../../src/game/town/running.ts";
import { visitOf } from "../../../src/game/town/visit.ts";
import { isPassable, playWalk } from "../../../src/game/walk/walk.ts";
import { ofType } from "../events.ts";
import { ashore } from "./visits.ts";

/** `+` is a house's door, `$` a shop's, `i` a lamp, `G` a guard and `:` a gate. */
const GROUNDS = { "#": "wall", "+": "exit", $: "exit", i: "obstacle", G: "obstacle", ":": "door" };

/** What is drawn at each cell where a run east ends, until one bumps. */
function stopsIn(...rows) {
  const markAt = ({ x, y }) => rows[y]?.[x] ?? "#";
  const groundAt = (cell) => GROUNDS[markAt(cell)] ?? "open";
  const runner = streetRunner({
    groundAt,
    isSomeoneAt: (cell) => markAt(cell) === "G",
    isNotable: (cell) => markAt(cell) === "$",
  });
  const you = { x: 0, y: rows.findIndex((row) => row.startsWith("@")) };
  const walk = { you, place: { piles: [] }, groundAt, runner };
  let stops = "";
  while (playWalk(walk, { type: "run", step: DIRECTIONS.east }).length === 0) stops += markAt(you);
  return stops;
}

test("a run passes gates and kinks in the frontage, and stops at turnings and beside doors", () => {
  // biome-ignore format: a map
  const stops = stopsIn(
    "##########.#######",
    "##########.#######",
    "##########.#######",
    "#####..###.###+###",
    "@.::......1...2..3",
  );
  expect(stops).toBe("123");
});

test("it swerves round lamps and follows a slanting street, but stops short of people", () => {
  // biome-ignore format: a map
  const stops = stopsIn(
    "@..i..############",
    ".........#########",
    "###.........1G....",
    "######............",
  );
  expect(stops).toBe("1");
});

test("it stops across the street from a shop, but not from a house", () => {
  // biome-ignore format: a map
  const stops = stopsIn(
    "###+####$###",
    "............",
    "@.......1..2",
  );
  expect(stops).toBe("12");
});

test("it stops before a door that it is heading for, even with a way round", () => {
  expect(stopsIn("@..1+..", ".......")).toBe("1");
});

test("in a real city, runs cover ground, and end in the open", () => {
  const visit = visitOf(ashore());
  const { you, town } = visit;
  const lengths = town.buildings.slice(0, 60).flatMap(({ doorstep }) =>
    FOUR_WAYS.flatMap((step) => {
      Object.assign(you, pointOf(doorstep), { building: null });
      if (ofType(playTown(visit, { type: "run", step }), "entered").length > 0) return [];
      expect(isPassable(walkOf(visit).groundAt(you))).toBe(true);
      return (you.x - doorstep.x) * step.x + (you.y - doorstep.y) * step.y || [];
    }),
  );
  expect(lengths.reduce((a, b) => a + b) / lengths.length).toBeGreaterThan(6);
});
