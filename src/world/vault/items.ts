/** The making of items: which kind is found, and in what state. */
import { rolled } from "../../content/vault/rolls.ts";
import { ITEM_CLASSES, type ItemClass } from "../../content/vault/rules.ts";
import type { Dice } from "../../core/dice.ts";
import { itemKind } from "../pack/kinds.ts";
import type { ItemKind, Pack } from "../pack/types.ts";
import { isFoundAt } from "./depths.ts";
import type { Item } from "./types.ts";

const LEAST_GOLD = 2;
const MAGIC_CLASSES: readonly ItemClass[] = ["potion", "scroll", "ring", "stick", "prize"];

/** One of a kind, with its own dice rolled, but no blessing or curse. */
export function plainItem(kind: ItemKind, dice: Dice): Item {
  return {
    kind: kind.id,
    count: 1,
    plus: rolled(dice, kind.toHit),
    damagePlus: rolled(dice, kind.toDamage),
    armour: rolled(dice, kind.armour),
    charges: rolled(dice, kind.charges),
    isCursed: false,
    isProtected: false,
    isKnown: false,
    wasCarried: false,
  };
}

/**
 * Anything that the pack leaves lying about at a danger (or at any), by the odds of its class and
 * then of its kind.
 */
export function randomItem(pack: Pack, dice: Dice, danger?: number): Item | undefined {
  const stocked = ITEM_CLASSES.filter(
    (name) =>
      pack.classes[name].odds > 0 && pack.items.some((kind) => isFoundAs(kind, name, danger)),
  );
  if (stocked.length === 0) return undefined;
  const chosen = dice.pickBy(stocked, (name) => pack.classes[name].odds);
  return randomItemOf(pack, chosen, dice, danger);
}

export function randomItemOf(
  pack: Pack,
  name: ItemClass,
  dice: Dice,
  danger?: number,
): Item | undefined {
  const kinds = pack.items.filter((kind) => isFoundAs(kind, name, danger));
  if (kinds.length === 0) return undefined;
  const chosen = dice.pickBy(kinds, ({ odds }) => odds);
  return foundItem(pack, chosen, dice);
}

/** A creature's kit, or a reward: plain, and a whole bundle if it comes in them. */
export function kitItem(pack: Pack, id: string, dice: Dice): Item {
  const kind = itemKind(pack, id);
  return { ...plainItem(kind, dice), count: bundleOf(kind, dice) };
}

/** How much a heap of gold holds. */
export function goldRoll({ figures }: Pack, depth: number, dice: Dice): number {
  return dice.int(LEAST_GOLD, figures.goldBase + figures.goldPerDepth * depth);
}

/** Undefined if the pack has no gold. */
export function goldItem(pack: Pack, amount: number, dice: Dice): Item | undefined {
  const kind = pack.items.find((each) => each.class === "gold");
  return kind && { ...plainItem(kind, dice), count: amount };
}

/** Whether it is magic by nature, or has been made better or worse than its kind. */
export function isMagic(pack: Pack, item: Item): boolean {
  const kind = itemKind(pack, item.kind);
  if (MAGIC_CLASSES.includes(kind.class) || kind.powers.length > 0) return true;
  return item.plus !== 0 || item.damagePlus !== 0 || item.isProtected;
}

function isFoundAs(kind: ItemKind, name: ItemClass, danger?: number): boolean {
  return kind.class === name && kind.odds > 0 && (danger === undefined || isFoundAt(kind, danger));
}

function foundItem(pack: Pack, kind: ItemKind, dice: Dice): Item {
  const plus = plusOf(pack, kind, dice);
  const plain = plainItem(kind, dice);
  return {
    ...plain,
    count: bundleOf(kind, dice),
    plus: plain.plus + plus,
    isCursed: plus < 0 || kind.flags.includes("cursed"),
  };
}

function bundleOf({ bundle }: ItemKind, dice: Dice): number {
  return bundle ? Math.max(1, rolled(dice, bundle)) : 1;
}

/** One of the kind's own pluses, or else as its class is cursed and blessed. */
function plusOf(pack: Pack, kind: ItemKind, dice: Dice): number {
  if (kind.pluses.length > 0) return dice.pick(kind.pluses);
  const { cursed, blessed, enchantment } = pack.classes[kind.class];
  const luck = dice.fraction();
  if (luck >= cursed + blessed) return 0;
  const size = rolled(dice, enchantment);
  return luck < cursed ? 0 - size : size;
}
