/** Effects in a creature's hands, whether cast, drunk or read: which it chooses, and their doing. */
import type { EffectName } from "../../../../content/vault/calls.ts";
import { namesOf } from "../../../../core/tables.ts";
import type { Call } from "../../../../world/pack/types.ts";
import type { Creature } from "../../../../world/vault/types.ts";
import type { Turn } from "../../turn.ts";
import * as offence from "./offence.ts";
import * as self from "./self.ts";
import type { Working } from "./working.ts";

type Effects = readonly Call<EffectName>[];

/** The most pressing first. Any other effect does nothing for a creature. */
const WORKINGS: Partial<Record<EffectName, Working>> = {
  healGreatly: self.healing,
  heal: self.healing,
  mend: self.healing,
  teleport: self.flight,
  become: self.becoming,
  haste: self.haste,
  createCreature: offence.summoning,
  bolt: offence.bolt,
  sureMissile: offence.missile,
  magicMissile: offence.missile,
  restoreMagic: self.restoring,
  convertHealth: self.converting,
  enchantWeapon: self.enchanting("wielded"),
  enchantArmour: self.enchanting("worn"),
  dig: offence.digging,
};

/** The choice that meets its most pressing need, if it has one that any meets. */
export function mostWanted<Choice extends { effects: Effects }>(
  turn: Turn,
  creature: Creature,
  choices: readonly Choice[],
): Choice | undefined {
  for (const name of namesOf(WORKINGS)) {
    const isWanted = (call: Call<EffectName>) =>
      call.name === name && WORKINGS[name]?.isWanted(turn, creature, call);
    const choice = choices.find(({ effects }) => effects.some(isWanted));
    if (choice) return choice;
  }
  return undefined;
}

export function work(turn: Turn, creature: Creature, effects: Effects): void {
  for (const call of effects) {
    if (turn.isOver || (call.chance < 1 && !turn.dice.chance(call.chance))) continue;
    WORKINGS[call.name]?.work(turn, creature, call);
  }
}
