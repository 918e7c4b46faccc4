/** The ways of using a thing, and what each is for. Where there are turns, each takes one. */
import type { Category } from "../../content/items.ts";
import { isNameIn, namesOf, tableOf } from "../../core/tables.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { ItemRefusal } from "./commands.ts";

interface UseEntry {
  category: Category;
  /** What is said of anything else. */
  otherwise: ItemRefusal;
  heals?: boolean;
}

const USES = tableOf<UseEntry>()({
  ready: { category: "weapon", otherwise: "notAWeapon" },
  wear: { category: "armour", otherwise: "notArmour" },
  takeOff: { category: "armour", otherwise: "notWorn" },
  eat: { category: "food", otherwise: "notFood", heals: true },
  patch: { category: "medical", otherwise: "noMedpatch", heals: true },
});

export type Use = keyof typeof USES;
type Usable = Stack & { isEquipped?: boolean };

export function isUse(name: string): name is Use {
  return isNameIn(USES, name);
}

/** Why a thing isn't fit for a use. Whether you have a wound for it to heal isn't asked. */
export function refusalToUse(use: Use, { item, isEquipped }: Usable): ItemRefusal | undefined {
  const { category, otherwise } = USES[use];
  if (item.category !== category) return otherwise;
  if (use === "takeOff") return isEquipped ? undefined : otherwise;
  return isEquipped ? "alreadyEquipped" : undefined;
}

/** Those that a thing is fit for. Healing is left out where you can't be hurt. */
export function usesOf(stack: Usable, canBeHurt: boolean): Use[] {
  return namesOf(USES).filter(
    (use) => (canBeHurt || !USES[use].heals) && !refusalToUse(use, stack),
  );
}
