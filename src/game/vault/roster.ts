/** The creatures in play: their coming and going, their marks and their traits. */
import type { TraitName } from "../../content/vault/calls.ts";
import type { Mark } from "../../content/vault/conditions.ts";
import { stepsBetween } from "../../core/geometry.ts";
import { withArticle } from "../../core/words.ts";
import { creatureKind, isBoss } from "../../world/pack/kinds.ts";
import type { Call } from "../../world/pack/types.ts";
import type { Creature } from "../../world/vault/types.ts";
import type { Game } from "./state.ts";
import type { Turn } from "./turn.ts";

/** People are up and about from the first. */
export function addCreature(turn: Turn, creature: Creature): void {
  creature.id = ++turn.state.lastId;
  if (creatureKind(turn.pack, creature.kind).mind === "human") creature.isAwake = true;
  turn.floor.creatures.push(creature);
}

/** It is gone, with all that it carried. A loop over the level's creatures is undisturbed. */
export function removeCreature(turn: Turn, creature: Creature): void {
  release(turn, creature);
  turn.floor.creatures = turn.floor.creatures.filter((other) => other !== creature);
}

/** Ends any hold that it has on the hero. */
export function release({ hero }: Turn, creature: Creature): void {
  creature.grip = 0;
  if (hero.heldBy === creature.id) hero.heldBy = null;
}

/** A hold counts only while the creature is beside you, and still has its powers. */
export function holderOf({ state: { hero, floor } }: Game): Creature | undefined {
  const holder = floor.creatures.find(({ id }) => id === hero.heldBy);
  const holds = holder && stepsBetween(holder, hero) === 1 && !hasMark(holder, "cancelled");
  return holds ? holder : undefined;
}

/** It is awake, free to move, and after the hero. */
export function rouse(creature: Creature): void {
  creature.isAwake = true;
  creature.goal = null;
  removeMark(creature, "held");
}

/** It has been attacked: it drops any disguise, and any thought of keeping the peace. */
export function provoke({ pack }: Game, creature: Creature): void {
  creature.disguise = null;
  rouse(creature);
  if (creatureKind(pack, creature.kind).mind === "human") addMark(creature, "provoked");
}

export function keepsThePeace({ pack }: Game, creature: Creature): boolean {
  return creatureKind(pack, creature.kind).mind === "human" && !hasMark(creature, "provoked");
}

export function hasMark({ marks }: Creature, mark: Mark): boolean {
  return marks.includes(mark);
}

export function addMark(creature: Creature, mark: Mark): void {
  if (!hasMark(creature, mark)) creature.marks.push(mark);
}

export function removeMark(creature: Creature, mark: Mark): void {
  creature.marks = creature.marks.filter((other) => other !== mark);
}

/** One of its kind's traits, cancelled or not. */
export function traitOf(
  { pack }: Game,
  creature: Creature,
  name: TraitName,
): Call<TraitName> | undefined {
  return creatureKind(pack, creature.kind).traits.find((trait) => trait.name === name);
}

/** Those whose hooks still fire. */
export function traitsOf({ pack }: Game, creature: Creature): Call<TraitName>[] {
  return hasMark(creature, "cancelled") ? [] : creatureKind(pack, creature.kind).traits;
}

/** As a tombstone has it. */
export function killerName({ pack }: Game, { kind }: Creature): string {
  return isBoss(pack, kind) ? `the ${kind}` : withArticle(kind);
}

/** A trait that cancellation takes away. How a creature wakes and moves is its nature, and stays. */
export function specialOf(
  game: Game,
  creature: Creature,
  name: TraitName,
): Call<TraitName> | undefined {
  return traitsOf(game, creature).find((call) => call.name === name);
}
