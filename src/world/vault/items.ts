import { rolled } from "../../content/vault/rolls.ts";
import type { Dice } from "../../core/dice.ts";
import type { ItemKind } from "../pack/types.ts";
import type { Item } from "./types.ts";

/** One of a kind, with no plus or curse. */
export function plainItem(kind: ItemKind, dice: Dice): Item {
  return {
    kind: kind.id,
    count: 1,
    plus: 0,
    damagePlus: 0,
    armour: rolled(dice, kind.armour),
    charges: rolled(dice, kind.charges),
    isCursed: false,
    isProtected: false,
    isKnown: false,
    wasCarried: false,
  };
}
