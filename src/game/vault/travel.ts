/** Getting somewhere other than by a step: to another level, or across this one by magic. */
import { UNCHARTED } from "../../content/vault/terrain.ts";
import { type Point, pointOf } from "../../core/geometry.ts";
import { branchOf, itemKind } from "../../world/pack/kinds.ts";
import type { Place } from "../../world/pack/types.ts";
import type { Creature, Level } from "../../world/vault/types.ts";
import type { ARRIVALS } from "./events.ts";
import { isScary, randomSpot } from "./ground.ts";
import { endCondition } from "./hero/conditions.ts";
import { hasPrize } from "./inventory/carrying.ts";
import { addCreature, release } from "./roster.ts";
import { look } from "./sight.ts";
import type { Game } from "./state.ts";
import type { Turn } from "./turn.ts";

/** Makes the level afresh, and puts the hero at its start. */
export function changeLevel(turn: Turn, place: Place, how: (typeof ARRIVALS)[number]): void {
  if (turn.isOver) return;
  const { state, pack } = turn;
  const deepest = deepestIn(turn, place.branch);
  const level = turn.wiring.levelOf({
    pack,
    seed: state.seed,
    place: { ...place },
    visit: state.trail.filter((past) => isSamePlace(past, place)).length,
    hasPrize: hasPrize(turn),
    isDeepest: place.depth >= deepest,
    foodless: state.foodless,
  });
  breakFree(turn);
  state.trail.push({ ...place });
  enter(turn, level);
  turn.tell({ type: "arrived", how, depth: place.depth, isNew: place.depth > deepest });
}

function enter(turn: Turn, level: Level): void {
  const { state, pack } = turn;
  const hasFood = level.things.some(({ item }) => itemKind(pack, item.kind).class === "food");
  state.foodless = hasFood ? 0 : state.foodless + 1;
  const chart = level.rows.map((row) => UNCHARTED.repeat(row.length));
  state.floor = { ...level, creatures: [], chart, noted: [] };
  for (const creature of level.creatures) addCreature(turn, creature);
  Object.assign(state.hero, pointOf(level.start));
  look(turn);
}

function isSamePlace(a: Place, b: Place): boolean {
  return a.branch === b.branch && a.depth === b.depth;
}

/** The greatest depth reached in one branch, or in any. */
export function deepestIn({ state }: Game, branch?: string): number {
  const places = state.trail.filter((place) => branch === undefined || place.branch === branch);
  return places.reduce((deepest, { depth }) => Math.max(deepest, depth), 0);
}

export function isDeepest(game: Game): boolean {
  const { branch, depth } = game.state.floor.place;
  return depth >= deepestIn(game, branch);
}

/** Null at the bottom of a branch. */
export function placeBelow({ state, pack }: Game): Place | null {
  const { branch, depth } = state.floor.place;
  return depth === branchOf(pack, branch).levels ? null : { branch, depth: depth + 1 };
}

export function teleportHero(turn: Turn): void {
  const to = turn.isOver ? undefined : randomSpot(turn);
  if (!to) return;
  turn.tell({ type: "teleported", from: pointOf(turn.hero), to });
  breakFree(turn);
  Object.assign(turn.hero, to);
  look(turn);
}

/** To a vacant cell, or else a random one. */
export function teleportCreature(turn: Turn, creature: Creature, to?: Point): void {
  const spot = to ?? randomSpot(turn, (cell) => !isScary(turn, cell));
  if (!spot) return;
  release(turn, creature);
  Object.assign(creature, pointOf(spot));
}

function breakFree(turn: Turn): void {
  for (const creature of turn.floor.creatures) release(turn, creature);
  endCondition(turn, "snared");
}
