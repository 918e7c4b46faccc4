/** What all trips share: taking a step, and knowing when to stop. They know only the view. */
import { TERRAIN } from "../../../content/vault/terrain.ts";
import {
  byStepsFrom,
  isAmong,
  type Point,
  plus,
  samePoint,
  stepsBetween,
  stepToward,
} from "../../../core/geometry.ts";
import type { Halt, Trip } from "../../turns/trip.ts";
import { ARRIVED, INTERRUPTED } from "../../turns/trip.ts";
import type { VaultCommand } from "../commands.ts";
import type { VaultEvent } from "../events.ts";
import type { CreatureView, VaultView } from "../view.ts";
import { chartedAt, wayTo } from "./ways.ts";

export type VaultTrip = Trip<VaultCommand, VaultEvent>;

/** Gives the view as it is now. */
export type Looking = () => VaultView;

/** The nearest creature in sight that might strike. Sleepers and the peaceful are walked round. */
export function threatIn({ creatures, hero }: VaultView): CreatureView | undefined {
  const isThreat = (creature: CreatureView) => {
    if (isPeaceful(creature)) return false;
    const isBeside = stepsBetween(creature, hero) <= 1;
    if (!isBeside) return !creature.isSensed && !isStill(creature);
    return !isAtRest(creature);
  };
  return creatures.filter(isThreat).sort(byStepsFrom(hero))[0];
}

/** It won't come to you, though one that is only rooted strikes whatever comes to it. */
export function isStill(creature: CreatureView): boolean {
  return isAtRest(creature) || creature.facts?.traits.includes("rooted") === true;
}

export function isPeaceful({ facts }: CreatureView): boolean {
  return facts?.mind === "human" && !facts.marks.includes("provoked");
}

function isAtRest({ facts }: CreatureView): boolean {
  return facts !== null && (!facts.isAwake || facts.marks.includes("held"));
}

/** Gives one command. It has `arrived` if nothing came of it that the player should see first. */
export function* act(look: Looking, command: VaultCommand): VaultTrip {
  const before = look();
  const events = yield command;
  const view = look();
  if (view.ending || !events.every(isRoutine)) return INTERRUPTED;
  const threat = threatIn(before);
  if (threat) return { reason: "wary", name: threat.name };
  return threatIn(view) || hasNewcomer(before, view) ? INTERRUPTED : ARRIVED;
}

/** One step, opening any door first. It is never into a creature, nor might it end on a known trap. */
export function* stepOnce(look: Looking, step: Point, leaves = false): VaultTrip {
  const { hero, creatures, traps } = look();
  const next = plus(hero, step);
  const blocker = creatures.find((creature) => samePoint(creature, next));
  if (blocker) return { reason: "threat", name: blocker.name };
  if (mayStumbleOnTrap(look()) || isAmong(next, traps)) {
    return { reason: "hazard" };
  }
  const isShut = () => chartedAt(look(), next) === TERRAIN.closedDoor;
  const wasShut = isShut();
  const halt = yield* act(look, leaves ? { type: "step", step, leaves } : { type: "step", step });
  if (halt.reason !== "arrived" || samePoint(look().hero, next)) return halt;
  const hasOpened = wasShut && !isShut() && samePoint(look().hero, hero);
  return hasOpened ? yield* stepOnce(look, step, leaves) : INTERRUPTED;
}

/** Walks a way while it is wanted. It ends early, to be planned afresh, if a passer-by steps onto it. */
export function* follow(
  look: Looking,
  way: readonly Point[],
  { isWanted, leaves }: { isWanted?(view: VaultView): boolean; leaves?(cell: Point): boolean } = {},
): VaultTrip {
  for (const next of way) {
    const view = look();
    if (isWanted && !isWanted(view)) break;
    const isCrossed = view.creatures.some((other) => isPeaceful(other) && samePoint(other, next));
    if (isCrossed && next !== way[0]) break;
    const halt = yield* stepOnce(look, stepToward(view.hero, next), leaves?.(next));
    if (halt.reason !== "arrived") return halt;
  }
  return ARRIVED;
}

/** The creature or trap that bars the only way to a goal, if that is all that does. */
export function obstacleTo(view: VaultView, isGoal: (cell: Point) => boolean): Halt | undefined {
  const way = wayTo(view, isGoal, { creatures: true });
  const blocker = view.creatures.find((creature) => way?.some((cell) => samePoint(cell, creature)));
  if (blocker) return { reason: "threat", name: blocker.name };
  return wayTo(view, isGoal, { creatures: true, traps: true }) && { reason: "hazard" };
}

export function mayStumbleOnTrap({ hero, traps }: VaultView): boolean {
  if (!hero.conditions.includes("confused")) return false;
  return traps.some((trap) => stepsBetween(trap, hero) === 1);
}

export function hasNewcomer(before: VaultView, now: VaultView): boolean {
  const inSight = ({ creatures }: VaultView) => creatures.filter(({ isSensed }) => !isSensed);
  const known = inSight(before).map(({ id }) => id);
  return inSight(now).some((creature) => !known.includes(creature.id) && !isPeaceful(creature));
}

function isRoutine(event: VaultEvent): boolean {
  if (event.type === "pickedUp") return event.item.class !== "prize";
  if (event.type === "found") return event.what !== "trap";
  if (event.type === "passedOver") return !event.isPackFull;
  if (event.type === "doorOpened") return event.isYours;
  return event.type === "moved" || event.type === "searched" || event.type === "heard";
}
