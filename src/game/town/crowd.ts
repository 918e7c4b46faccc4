/** The people walking about a city's streets. They move when you do. */
import type { Dice } from "../../core/dice.ts";
import {
  EIGHT_WAYS,
  FOUR_WAYS,
  type Point,
  plus,
  pointOf,
  samePoint,
  stepsBetween,
} from "../../core/geometry.ts";
import { canStep } from "../../core/paths.ts";
import type { Town } from "../../world/town/types.ts";
import type { PasserBy } from "./state.ts";

const PEOPLE_PER_BUILDING = 0.55;
const MOST_PEOPLE = 220;
/** The chances, at each of your steps, that someone stands a moment, or turns for no reason. */
const DAWDLE_CHANCE = 0.35;
const TURN_CHANCE = 0.06;

/** Whether a cell of street could be stood in, if no passer-by were. */
type IsOpen = (cell: Point) => boolean;

/** Everyone starts on a doorstep. */
export function gatherCrowd(town: Town, dice: Dice): PasserBy[] {
  const count = Math.min(MOST_PEOPLE, Math.round(town.buildings.length * PEOPLE_PER_BUILDING));
  const doorsteps = new Map(
    town.buildings.map(({ doorstep }) => [doorstep.y * town.map.width + doorstep.x, doorstep]),
  );
  const starts = dice.shuffled([...doorsteps.values()]).slice(0, count);
  return starts.map((start) => ({ ...pointOf(start), heading: dice.pick(FOUR_WAYS) }));
}

function passerByAt(crowd: readonly PasserBy[], cell: Point): PasserBy | undefined {
  return crowd.find((person) => samePoint(person, cell));
}

/** Whoever is where you have just stepped gets out of the way: to one side, or else behind you. */
export function stepAside(crowd: PasserBy[], you: Point, from: Point, isOpen: IsOpen): void {
  const person = passerByAt(crowd, you);
  if (!person) return;
  const way = { x: you.x - from.x, y: you.y - from.y };
  const sides = [plus(you, { x: way.y, y: -way.x }), plus(you, { x: -way.y, y: way.x })];
  Object.assign(person, sides.find((cell) => isOpen(cell) && !passerByAt(crowd, cell)) ?? from);
}

/** Anyone right beside you waits, so that there is time to speak to them. */
export function stroll(crowd: PasserBy[], you: Point, isOpen: IsOpen, dice: Dice): void {
  const isClear = (x: number, y: number) => isOpen({ x, y });
  for (const person of crowd) {
    if (stepsBetween(person, you) <= 1 || dice.chance(DAWDLE_CHANCE)) continue;
    const ahead = plus(person, person.heading);
    const isBlocked = !canStep(person, person.heading, isClear) || passerByAt(crowd, ahead);
    if (isBlocked || dice.chance(TURN_CHANCE)) person.heading = dice.pick(EIGHT_WAYS);
    else Object.assign(person, ahead);
  }
}
