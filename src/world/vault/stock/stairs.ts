/** Where on a level its stairs stand, and where the hero starts. */
import { isWayCode, TERRAIN } from "../../../content/vault/terrain.ts";
import type { Dice } from "../../../core/dice.ts";
import { FOUR_WAYS, type Point, type Size, stepsBetween } from "../../../core/geometry.ts";
import { DistanceMap } from "../../../core/paths.ts";
import type { Plan } from "../layouts/layout.ts";
import type { Way } from "../ways.ts";
import { type Area, keepClear, takeNearest, takeSpot } from "./spots.ts";

/** The way on is at least this share of the longest walk from the way in. */
const FAR = 0.65;
/** Nothing is put so near to the way in, so that nobody arrives into a fight. */
const LANDING = 3;

export interface Siting {
  ways: (Way & Point)[];
  start: Point;
  /** Where a boss would wait. */
  heart: Point;
}

/** The stairs and the start are anywhere at all. */
export function scatterWays(ways: Way[], areas: Area[], dice: Dice): Siting {
  const sited = ways.map((way) => ({ ...way, ...sure(takeSpot(areas, dice)) }));
  const start = sure(takeSpot(areas, dice));
  return { ways: sited, start, heart: sited[0] ?? start };
}

/**
 * The first stairs up are at the entrance, and the first other way is at the heart, far off. So
 * whoever comes in by a portal must find the one out.
 */
export function spreadWays(ways: Way[], plan: Plan & Size, areas: Area[], dice: Dice): Siting {
  const entrance = sure(plan.entrance ? takeNearest(areas, plan.entrance) : takeSpot(areas, dice));
  const wayIn = ways.find(({ terrain }) => terrain === "stairsUp");
  const start = wayIn ? sure(takeNearest(areas, entrance)) : entrance;
  keepClear(areas, (cell) => stepsBetween(cell, entrance) <= LANDING);

  const heart = plan.heart ?? farSpot(plan, entrance, areas, dice);
  const wayOn = ways.find((way) => way !== wayIn);
  const spotFor = (way: Way) => {
    if (way === wayIn) return entrance;
    return sure(way === wayOn ? takeNearest(areas, heart) : takeSpot(areas, dice));
  };
  return { ways: ways.map((way) => ({ ...way, ...spotFor(way) })), start, heart };
}

function farSpot(plan: Plan & Size, from: Point, areas: Area[], dice: Dice): Point {
  const rows = plan.rows.map((row) => [...row]);
  for (const { x, y } of plan.secrets) rows[y]?.splice(x, 1, TERRAIN.passage);
  const isOpen = (x: number, y: number) => isWayCode(rows[y]?.[x] ?? TERRAIN.rock);
  const steps = new DistanceMap(plan, from, { ways: FOUR_WAYS, isOpen });
  const cells = areas.flatMap(({ free }) => free);
  const longest = cells.reduce((most, cell) => Math.max(most, steps.at(cell)), 0);
  return dice.pick(cells.filter((cell) => steps.at(cell) >= FAR * longest));
}

function sure(spot: Point | undefined): Point {
  if (!spot) throw new RangeError("a level has more stairs than room to stand");
  return spot;
}
