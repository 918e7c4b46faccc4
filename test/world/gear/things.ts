/** Items made to order. */
import { Dice } from "../../../src/core/dice.ts";
import {
  rollArmour,
  rollArtifact,
  rollFood,
  rollSalvage,
  rollWeapon,
} from "../../../src/world/gear/roll.ts";

const PLAIN = { condition: "plain", affixes: [] };

export const weapon = (kind, make = {}) => ({
  category: "weapon",
  kind,
  ...PLAIN,
  spent: 0,
  ...make,
});
export const armour = (kind, make = {}) => ({
  category: "armour",
  kind,
  ...PLAIN,
  wear: 0,
  ...make,
});
export const salvage = (kind) => ({ category: "salvage", kind });
export const food = (kind) => ({ category: "food", kind });

export function artifact(kind, make = {}) {
  const secrets = { title: "The Ninth Well", people: "qaari", value: 400 };
  return { category: "artifact", kind, ...secrets, isIdentified: false, ...make };
}

/** A roll from each of `count` seeds. */
export function rolls(count, roll, find = {}) {
  return Array.from({ length: count }, (_, seed) => roll(Dice.at(String(seed), "gear"), find));
}

export function rollAnything(dice, find = {}) {
  return dice.pick([rollWeapon, rollArmour, rollArtifact, rollSalvage, rollFood])(dice, find);
}
