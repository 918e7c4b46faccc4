/** Wielding, wearing and taking off. What is cursed stays where it is put. */
import type { PowerName } from "../../../content/vault/calls.ts";
import type { ItemClass } from "../../../content/vault/rules.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import type { Refusal } from "../events.ts";
import { learnKind } from "../knowledge/learning.ts";
import { shown } from "../knowledge/names.ts";
import { type Carried, classOf, type Game, HANDS, SLOTS, type Slot } from "../state.ts";
import type { Turn } from "../turn.ts";
import { equipped } from "./carrying.ts";

const FITS: Record<Slot, readonly ItemClass[]> = {
  weapon: ["weapon", "projectile", "stick"],
  armour: ["armour"],
  left: ["ring"],
  right: ["ring"],
};

/** These change the figures on the screen, so there is no hiding what has them. */
const PLAIN_POWERS: readonly PowerName[] = ["protection", "strength"];

export function isStuck({ slot, isCursed }: Carried): boolean {
  return slot !== null && isCursed;
}

export function freeSlotFor(game: Game, itemClass: ItemClass): Slot | undefined {
  return SLOTS.find((slot) => FITS[slot].includes(itemClass) && !equipped(game, slot));
}

/** The hand asked for, or else a free one if there is one. */
export function handFor(game: Game, hand: Slot | undefined): Slot {
  return hand ?? freeSlotFor(game, "ring") ?? HANDS[0];
}

/** One weapon is swapped for another, and armour may be, but a ring must first come off. */
export function equipRefusal(game: Game, item: Carried, slot: Slot): Refusal | undefined {
  if (!FITS[slot].includes(classOf(game, item))) return "wrongClass";
  if (item.slot !== null) return "equipped";
  const old = equipped(game, slot);
  if (!old) return undefined;
  const swapsArmour = slot === "armour" && game.pack.rules.wearing === "swapping";
  if (slot === "weapon" || swapsArmour) return isStuck(old) ? "cursed" : undefined;
  return slot === "armour" ? "armourOn" : "handsFull";
}

export function equip(turn: Turn, item: Carried, slot: Slot): void {
  const { powers } = itemKind(turn.pack, item.kind);
  const old = equipped(turn, slot);
  if (old) old.slot = null;
  item.slot = slot;
  const isPlain = slot === "armour" || powers.some(({ name }) => PLAIN_POWERS.includes(name));
  if (isPlain) item.isKnown = true;
  turn.tell({ type: "equipped", item: shown(turn, item), letter: item.letter, slot });
  if (isPlain) learnKind(turn, item);
  if (item.isCursed) turn.tell({ type: "curseFelt", item: shown(turn, item) });
  for (const call of powers) turn.wiring.powers[call.name].equipped?.(turn, item, call);
}

export function removeRefusal(item: Carried): Refusal | undefined {
  if (item.slot === null) return "notEquipped";
  return item.isCursed ? "cursed" : undefined;
}

export function unequip(turn: Turn, item: Carried): void {
  const { slot, letter } = item;
  if (slot === null) return;
  item.slot = null;
  turn.tell({ type: "removed", item: shown(turn, item), letter, slot });
}
