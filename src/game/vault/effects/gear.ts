import { equipped, restack } from "../inventory/carrying.ts";
import { knowsAll, learnAll, learnKind } from "../knowledge/learning.ts";
import { shown } from "../knowledge/names.ts";
import { classOf } from "../state.ts";
import type { Turn } from "../turn.ts";
import type { Use } from "../wiring.ts";
import { amountOf, feel } from "./magic.ts";

/** Asks which item, and is run again with the answer. */
export function identify(turn: Turn, { call, item, chosen }: Use): void {
  if (chosen) {
    learnAll(turn, chosen);
    restack(turn);
    return;
  }
  // It shows itself first, so that others of its kind aren't offered.
  if (item) learnKind(turn, item);
  const letters = turn.hero.inventory
    .filter((carried) => {
      const isCovered = call.words.includes(classOf(turn, carried));
      return (isCovered || call.words.length === 0) && !knowsAll(turn, carried);
    })
    .map(({ letter }) => letter);
  if (letters.length > 0) turn.state.question = { call, letters };
  else feel(turn, "nothingToIdentify");
}

export function enchantArmour(turn: Turn, use: Use): void {
  const armour = equipped(turn, "armour");
  if (!armour) return;
  armour.plus += amountOf(turn, use);
  armour.isCursed = false;
  turn.tell({ type: "enchanted", item: shown(turn, armour), gain: "armour" });
}

/** Anything can be wielded, but only a weapon takes the enchantment. */
export function enchantWeapon(turn: Turn, use: Use): void {
  const weapon = equipped(turn, "weapon");
  if (!weapon || !["weapon", "projectile"].includes(classOf(turn, weapon))) return;
  const gain = turn.dice.chance(1 / 2) ? "hit" : "damage";
  weapon[gain === "hit" ? "plus" : "damagePlus"] += amountOf(turn, use);
  weapon.isCursed = false;
  turn.tell({ type: "enchanted", item: shown(turn, weapon), gain });
}

export function protectArmour(turn: Turn): void {
  const armour = equipped(turn, "armour");
  if (!armour) return;
  const item = shown(turn, armour);
  armour.isProtected = true;
  turn.tell({ type: "enchanted", item, gain: "protection" });
}

export function removeCurse(turn: Turn): void {
  const cursed = turn.hero.inventory.filter(({ slot, isCursed }) => slot !== null && isCursed);
  for (const item of cursed) item.isCursed = false;
  if (cursed.length > 0) feel(turn, "uncursed");
}
