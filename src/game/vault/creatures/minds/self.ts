/** What a creature does to itself by magic. */
import type { Mark } from "../../../../content/vault/conditions.ts";
import { averageOf } from "../../../../content/vault/rolls.ts";
import { stepsBetween } from "../../../../core/geometry.ts";
import { creatureKind, spellOf } from "../../../../world/pack/kinds.ts";
import type { Creature } from "../../../../world/vault/types.ts";
import { amountOf } from "../../effects/magic.ts";
import { convertible } from "../../effects/reserves.ts";
import { witness } from "../../effects/witness.ts";
import { isScary, randomSpot } from "../../ground.ts";
import { hasMark } from "../../roster.ts";
import { teleportCreature } from "../../transport.ts";
import type { Turn } from "../../turn.ts";
import { markFor } from "../fading.ts";
import { isInOneSpace } from "../senses.ts";
import { type GearSlot, gearIn, refit } from "./gear.ts";
import type { Working } from "./working.ts";

/** Shares of its full health: at which it heals, and at which it flees. */
const HURT = 1 / 2;
const DESPERATE = 1 / 3;
/** Beside the hero, healing less than this share isn't worth a blow forgone. */
const WORTHWHILE = 1 / 8;
/** A shield is brief, so it waits until the hero is this near. */
const SHIELD_RANGE = 2;
/** The hero's conditions that a creature can have too. */
const SHARED: readonly Mark[] = ["hasted", "shielded", "confused"];

export const healing: Working = {
  isWanted(turn, creature, { name, amount }) {
    const { health, fullHealth } = creature;
    const isSlight = averageOf(amount) * rollsFor(name, creature) < fullHealth * WORTHWHILE;
    return health <= fullHealth * HURT && !(isSlight && stepsBetween(creature, turn.hero) === 1);
  },
  work(turn, creature, call) {
    const before = creature.health;
    for (let left = rollsFor(call.name, creature); left > 0; left--) {
      creature.health = Math.min(creature.fullHealth, creature.health + amountOf(turn, { call }));
    }
    if (creature.health > before) witness(turn, creature, "healed");
  },
};

export const flight: Working = {
  isWanted: (turn, creature) =>
    creature.health <= creature.fullHealth * DESPERATE && isEngaged(turn, creature),
  work(turn, creature) {
    witness(turn, creature, "vanished");
    const refuge = randomSpot(turn, (cell) => !isInOneSpace(turn, cell) && !isScary(turn, cell));
    teleportCreature(turn, creature, refuge);
  },
};

export const haste: Working = {
  isWanted: (turn, creature) => !hasMark(creature, "hasted") && isEngaged(turn, creature),
  work: (turn, creature, call) => markFor(turn, creature, "hasted", amountOf(turn, { call })),
};

export const becoming: Working = {
  isWanted: (turn, creature, call) =>
    (call.words.includes("shielded") && needsShield(turn, creature)) ||
    (call.words.includes("hasted") && haste.isWanted(turn, creature, call)),
  work(turn, creature, call) {
    const turns = amountOf(turn, { call });
    for (const mark of SHARED) if (call.words.includes(mark)) markFor(turn, creature, mark, turns);
  },
};

export const restoring: Working = {
  isWanted: isOutOfMagic,
  work(turn, creature, call) {
    const before = creature.magic;
    creature.magic = Math.min(creature.fullMagic, before + amountOf(turn, { call }));
    if (creature.magic > before) witness(turn, creature, "refreshed");
  },
};

export const converting: Working = {
  isWanted: (turn, creature, { amount }) =>
    isOutOfMagic(turn, creature) &&
    creature.health - convertible(creature, averageOf(amount)) > creature.fullHealth * HURT,
  work(turn, creature, call) {
    const amount = convertible(creature, amountOf(turn, { call }));
    creature.health -= amount;
    creature.magic += amount;
    if (amount > 0) witness(turn, creature, "paled");
  },
};

export function enchanting(slot: GearSlot): Working {
  return {
    isWanted: (turn, creature) =>
      gearIn(creature, slot) !== undefined && stepsBetween(creature, turn.hero) > 1,
    work(turn, creature, call) {
      const item = gearIn(creature, slot);
      if (!item) return;
      refit(turn, creature, slot, () => {
        item.plus += amountOf(turn, { call });
      });
    },
  };
}

function rollsFor(effect: string, { level }: Creature): number {
  return effect === "mend" ? 1 : Math.max(1, level);
}

function isEngaged(turn: Turn, creature: Creature): boolean {
  return stepsBetween(creature, turn.hero) === 1 || isInOneSpace(turn, creature);
}

function needsShield(turn: Turn, creature: Creature): boolean {
  if (hasMark(creature, "shielded") || creature.health === creature.fullHealth) return false;
  return isEngaged(turn, creature) && stepsBetween(creature, turn.hero) <= SHIELD_RANGE;
}

/** It is in a fight, and can pay for none of the spells that its magic could run to. */
function isOutOfMagic(turn: Turn, creature: Creature): boolean {
  const costs = creatureKind(turn.pack, creature.kind)
    .spells.map((name) => spellOf(turn.pack, name).cost)
    .filter((cost) => cost > 0 && cost <= creature.fullMagic);
  return costs.length > 0 && creature.magic < Math.min(...costs) && isEngaged(turn, creature);
}
