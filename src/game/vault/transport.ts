/** Getting somewhere other than by a step: to another level, or across this one by magic. */
import { UNCHARTED } from "../../content/vault/terrain.ts";
import { cellsBeside, type Point, pointOf } from "../../core/geometry.ts";
import { branchOf, itemKind } from "../../world/pack/kinds.ts";
import type { Place } from "../../world/pack/types.ts";
import type { Creature } from "../../world/vault/types.ts";
import { arrivalAt } from "../../world/vault/ways.ts";
import type { ARRIVALS } from "./events.ts";
import { creatureAt, isScary, isVacant, randomSpot } from "./ground.ts";
import { endCondition } from "./hero/conditions.ts";
import { hasPrize } from "./inventory/carrying.ts";
import { packed, unpacked } from "./packing.ts";
import { addCreature, release } from "./roster.ts";
import { look } from "./sight.ts";
import type { Game } from "./state.ts";
import type { Turn } from "./turn.ts";

/** Goes to a level: the one that was left there, if levels are kept, or else a new one. */
export function changeLevel(turn: Turn, place: Place, how: (typeof ARRIVALS)[number]): void {
  if (turn.isOver) return;
  const { state, pack } = turn;
  const from = turn.floor.place;
  const isNew = place.depth > deepestIn(turn, place.branch);
  breakFree(turn);
  if (pack.rules.levels === "kept" && state.trail.length > 0) state.kept.push(packed(turn.floor));
  const kept = state.kept.find((floor) => isSamePlace(floor.place, place));
  state.kept = state.kept.filter((floor) => floor !== kept);
  if (kept) state.floor = unpacked(kept);
  else enterNew(turn, place);
  state.trail.push({ ...place });
  state.sounds = [];
  land(turn, how === "fell" ? turn.floor.start : arrivalAt(turn.floor, from));
  const branch = from.branch !== place.branch && { branch: branchOf(pack, place.branch).name };
  turn.tell({ type: "arrived", how, depth: place.depth, isNew, ...branch });
}

function enterNew(turn: Turn, place: Place): void {
  const { state, pack } = turn;
  const level = turn.wiring.levelOf({
    pack,
    seed: state.seed,
    place: { ...place },
    visit: state.trail.filter((past) => isSamePlace(past, place)).length,
    hasPrize: hasPrize(turn),
    isDeepest: place.depth >= deepestIn(turn, place.branch),
    foodless: state.foodless,
  });
  const hasFood = level.things.some(({ item }) => itemKind(pack, item.kind).class === "food");
  state.foodless = hasFood ? 0 : state.foodless + 1;
  const chart = level.rows.map((row) => UNCHARTED.repeat(row.length));
  state.floor = { ...level, creatures: [], chart, noted: [] };
  for (const creature of level.creatures) addCreature(turn, creature);
}

/** Whoever is standing there makes way. */
function land(turn: Turn, spot: Point): void {
  Object.assign(turn.hero, pointOf(spot));
  const blocker = creatureAt(turn.floor, spot);
  if (blocker) {
    const beside = cellsBeside(spot).find((cell) => isVacant(turn, cell));
    teleportCreature(turn, blocker, beside);
  }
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
