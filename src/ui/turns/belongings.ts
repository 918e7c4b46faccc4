/** What you have, in words. */
import { counted, grouped, kilograms } from "../../core/words.ts";
import { type Gear, gramsOf } from "../../game/items/gear.ts";
import { holdTons, oreTons } from "../../game/voyage/ship.ts";
import type { Voyage } from "../../game/voyage/voyage.ts";

export function packWords({ stacks, limitGrams }: Gear): string {
  return `Pack ${kilograms(gramsOf(stacks))} of ${limitGrams / 1000}`;
}

export function belongingsWords({ credits, debt, gear, ship }: Voyage): string {
  const purse = counted(credits, "credit") + (debt > 0 ? `, debt ${grouped(debt)}` : "");
  return `${purse}. ${packWords(gear)}. Hold ${oreTons(ship)} t of ${holdTons(ship)}`;
}
