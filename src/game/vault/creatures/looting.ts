/** Creatures that go for what lies in their room before they go for the hero. */
import { pointOf, samePoint } from "../../../core/geometry.ts";
import { creatureKind } from "../../../world/pack/kinds.ts";
import type { Creature, Lying } from "../../../world/vault/types.ts";
import { isScary, roomAt, thingAt } from "../ground.ts";
import { removeThing } from "../inventory/floor.ts";
import { shown } from "../knowledge/names.ts";
import { canSee, isInSight, who } from "../sight.ts";
import { classOf } from "../state.ts";
import type { Turn } from "../turn.ts";

export function seekGold(turn: Turn, creature: Creature): void {
  const gold = lootAround(turn, creature).find(({ item }) => classOf(turn, item) === "gold");
  creature.goal = gold ? pointOf(gold) : null;
}

/** Out of the hero's room and sight, each thing in its own tempts it by its chance of carrying. */
export function seekLoot(turn: Turn, creature: Creature): void {
  const { floor, dice } = turn;
  const { carries } = creatureKind(turn.pack, creature.kind);
  if (carries === 0 || canSee(turn, creature)) return;
  if (roomAt(floor, creature) === roomAt(floor, turn.hero)) return;
  const tempting = lootAround(turn, creature).find(() => dice.chance(carries));
  creature.goal = tempting ? pointOf(tempting) : null;
}

/** Takes what it came for if it is there, and forgets a goal that somebody else has taken. */
export function collect(turn: Turn, creature: Creature): void {
  if (!creature.goal) return;
  const lying = thingAt(turn.floor, creature.goal);
  if (!lying || !isLoot(turn, lying)) {
    creature.goal = null;
    return;
  }
  if (!samePoint(creature, lying)) return;
  take(turn, creature, lying);
  creature.goal = null;
  seekLoot(turn, creature);
}

export function take(turn: Turn, creature: Creature, lying: Lying): void {
  if (isInSight(turn, lying)) {
    turn.tell({ type: "collected", who: who(turn, creature), item: shown(turn, lying.item) });
  }
  removeThing(turn.floor, lying);
  creature.carried.push(lying.item);
}

/** What lies in its room that no other creature is on its way to. */
function lootAround(turn: Turn, creature: Creature): Lying[] {
  const { floor } = turn;
  const room = roomAt(floor, creature);
  if (!room) return [];
  const isClaimed = (lying: Lying) =>
    floor.creatures.some(({ goal }) => goal !== null && samePoint(goal, lying));
  return floor.things.filter(
    (lying) => roomAt(floor, lying) === room && isLoot(turn, lying) && !isClaimed(lying),
  );
}

/** The prize stays where it lies, so that it can always be won. */
export function isLoot(turn: Turn, lying: Lying): boolean {
  return !isScary(turn, lying) && classOf(turn, lying.item) !== "prize";
}
