/** What an armourer asks, pays and charges to mend. Terms never change in one city. */
import { armourValue, mendingCost } from "../../../world/gear/armour.ts";
import type { Item } from "../../../world/gear/item.ts";
import { isArms } from "../../../world/gear/item.ts";
import { armourerDice, type Locality } from "../../../world/gear/rack.ts";
import { ARMOURERS_SHARE, tradeValue } from "../../items/prices.ts";

export interface Terms {
  /** What they ask, as a multiple of a thing's worth. */
  markup: number;
  /** What they pay, as a share of what they would ask. */
  share: number;
}

/** The most that anyone pays is well below the least that anyone asks, so carrying arms earns nothing. */
const MARKUP = { least: 0.85, most: 1.15 };
const SHARE_SPREAD = 0.05;

export function termsAt(city: Locality): Terms {
  const dice = armourerDice(city, "terms");
  return {
    markup: dice.between(MARKUP.least, MARKUP.most),
    share: ARMOURERS_SHARE + dice.between(-SHARE_SPREAD, SHARE_SPREAD),
  };
}

/** Armour is cheaper than it would be whole by exactly their price for mending it. */
export function askingPrice(terms: Terms, item: Item): number {
  const whole = item.category === "armour" ? armourValue(item) : tradeValue(item);
  return Math.round(whole * terms.markup) - mendingPrice(terms, item);
}

/** Undefined for what they don't deal in. */
export function offerFor(terms: Terms, item: Item): number | undefined {
  return isArms(item) ? Math.round(askingPrice(terms, item) * terms.share) : undefined;
}

/** At least 1 for armour with any wear on it, and 0 for everything else. */
export function mendingPrice({ markup }: Terms, item: Item): number {
  return item.category === "armour" ? Math.ceil(mendingCost(item) * markup) : 0;
}
