/** The people walking about a city's streets. They move when you do. */

import type { ObservanceKind } from "../../content/sky/heeding.ts";
import type { Dice } from "../../core/dice.ts";
import {
  boxAround,
  cellsOf,
  distanceBetween,
  EIGHT_WAYS,
  FOUR_WAYS,
  ORIGIN,
  type Point,
  plus,
  pointOf,
  samePoint,
  stepFrom,
  stepsBetween,
  stepToward,
} from "../../core/geometry.ts";
import { canStep } from "../../core/paths.ts";
import { marketOf } from "../../world/fair/market.ts";
import { streetTileAt } from "../../world/town/streets.ts";
import type { Town } from "../../world/town/types.ts";
import type { PasserBy } from "./state.ts";

const PEOPLE_PER_BUILDING = 0.55;
const MOST_PEOPLE = 220;
/** The chances, at each of your steps, that someone stands a moment, or turns for no reason. */
const DAWDLE_CHANCE = 0.35;
const TURN_CHANCE = 0.06;
const LURE_CHANCE = 0.3;
const LURES = {
  festival: { radius: 20, gathered: 44, abroad: 1 },
  fast: { radius: 8, gathered: 16, abroad: 0.2 },
};

/** Whether a cell of street could be stood in, if no passer-by were. */
type IsOpen = (cell: Point) => boolean;

/** Where a festival or a fast draws people. Those within `radius` columns of it go round it. */
export interface Lure extends Point {
  radius: number;
  /** How many are gathered there, and the share of the usual crowd that is about elsewhere. */
  gathered: number;
  abroad: number;
}

/** A festival dances round the market's monument, and a fast keeps to the temple's door. */
export function lureOf(town: Town, kind: ObservanceKind): Lure {
  const temple = town.buildings.find((building) => building.kind === "temple");
  const spot = kind === "fast" && temple ? temple.doorstep : marketOf(town);
  return { ...spot, ...LURES[kind] };
}

/** Everyone starts on a doorstep, or at the lure. */
export function gatherCrowd(town: Town, dice: Dice, lure?: Lure): PasserBy[] {
  const usual = Math.min(MOST_PEOPLE, Math.round(town.buildings.length * PEOPLE_PER_BUILDING));
  const count = Math.round(usual * (lure?.abroad ?? 1));
  const doorsteps = new Map(
    town.buildings.map(({ doorstep }) => [doorstep.y * town.map.width + doorstep.x, doorstep]),
  );
  const starts = dice.shuffled([...doorsteps.values()]).slice(0, count);
  const isFree = ({ x, y }: Point) =>
    streetTileAt(town, x, y).ground === "open" && !doorsteps.has(y * town.map.width + x);
  const gathered = lure
    ? dice.shuffled(cellsRound(lure).filter(isFree)).slice(0, lure.gathered)
    : [];
  return [...starts, ...gathered].map((start) => ({
    ...pointOf(start),
    heading: dice.pick(FOUR_WAYS),
  }));
}

function cellsRound(lure: Lure): Point[] {
  return cellsOf(boxAround(lure, lure.radius, Math.ceil(lure.radius / 2)));
}

/** Toward the lure from afar, and round it once there. A row is as long as two columns. */
function headingFor(person: Point, lure: Lure): Point {
  const inward = { x: lure.x - person.x, y: (lure.y - person.y) * 2 };
  const isThere = distanceBetween(ORIGIN, inward) <= lure.radius;
  return stepToward(ORIGIN, isThere ? { x: inward.y, y: -inward.x } : inward);
}

function passerByAt(crowd: readonly PasserBy[], cell: Point): PasserBy | undefined {
  return crowd.find((person) => samePoint(person, cell));
}

/** Whoever is where you have just stepped gets out of the way: to one side, or else behind you. */
export function stepAside(crowd: PasserBy[], you: Point, from: Point, isOpen: IsOpen): void {
  const person = passerByAt(crowd, you);
  if (!person) return;
  const way = stepFrom(from, you);
  const sides = [plus(you, { x: way.y, y: -way.x }), plus(you, { x: -way.y, y: way.x })];
  Object.assign(person, sides.find((cell) => isOpen(cell) && !passerByAt(crowd, cell)) ?? from);
}

/** Anyone right beside you waits, so that there is time to speak to them. */
export function stroll(
  crowd: PasserBy[],
  you: Point,
  isOpen: IsOpen,
  dice: Dice,
  lure?: Lure,
): void {
  const isClear = (x: number, y: number) => isOpen({ x, y });
  for (const person of crowd) {
    if (stepsBetween(person, you) <= 1 || dice.chance(DAWDLE_CHANCE)) continue;
    if (lure && dice.chance(LURE_CHANCE)) person.heading = headingFor(person, lure);
    const ahead = plus(person, person.heading);
    const isBlocked = !canStep(person, person.heading, isClear) || passerByAt(crowd, ahead);
    if (isBlocked || dice.chance(TURN_CHANCE)) person.heading = dice.pick(EIGHT_WAYS);
    else Object.assign(person, ahead);
  }
}
