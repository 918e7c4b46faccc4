/** Who comes to a festival or a fast, and with what. It can be known as soon as the observance is. */
import {
  BUYERS_PURSE,
  FAIR_TERMS,
  FAIRS,
  FOOD_STALL,
  MOST_WANTED,
  type Wanted,
} from "../../content/fairs.ts";
import { FOOD, type FoodKind, SALVAGE } from "../../content/goods.ts";
import { ORES } from "../../content/ores.ts";
import { RACKS } from "../../content/racks.ts";
import { Dice } from "../../core/dice.ts";
import { clamp } from "../../core/numbers.ts";
import type { Seed } from "../../core/seed.ts";
import { plural } from "../../core/words.ts";
import { itemValue } from "../gear/describe.ts";
import type { Item } from "../gear/item.ts";
import { rollArmour, rollWeapon } from "../gear/roll.ts";
import { rollName } from "../names/name.ts";
import type { Observance } from "../sky/observances.ts";

/** `count` is how many they will buy or sell over the whole observance. */
export type Ware = { each: number; count: number } & (
  | { type: "wanted"; lot: Wanted }
  | { type: "offered"; item: Item }
);

export interface Trader {
  /** Unique in the universe. */
  id: string;
  name: string;
  trade: string;
  pitch: string;
  /** They leave when it ends. */
  lastDay: number;
  wares: Ware[];
}

/** The buyers, and then the seller. */
export function tradersAt(seed: Seed, observance: Observance): Trader[] {
  const { id, people, kind, lastDay } = observance;
  const dice = Dice.at(seed, `fair/${id}`);
  const { buyers, sellers } = FAIRS[people][kind];
  const buying = dice
    .shuffled(buyers)
    .slice(0, FAIR_TERMS[kind].buyers)
    .map((buyer) => ({ ...buyer, wares: [orderFor(dice, observance, buyer.lot)] }));
  const seller = dice.pick(sellers);
  const stock = [relicFor(dice, observance, seller.relic), ...foodStall(seller.food)];
  return [...buying, { ...seller, wares: stock }].map(({ trade, pitch, wares }, index) => {
    const name = rollName(dice, people, "person");
    return { id: `${id}/${index}`, name, trade, pitch, lastDay, wares };
  });
}

export function usualPriceOf(lot: Wanted): number {
  return lot.type === "ore" ? ORES[lot.kind].value : SALVAGE[lot.kind].value;
}

/** "blue ice", "power cells". */
export function wantedName(lot: Wanted): string {
  return lot.type === "ore" ? ORES[lot.kind].name : plural(SALVAGE[lot.kind].name);
}

function orderFor(dice: Dice, { kind }: Observance, lot: Wanted): Ware {
  const { least, most } = FAIR_TERMS[kind].premium;
  const each = Math.round(usualPriceOf(lot) * dice.between(least, most));
  const count = clamp(Math.round(dice.roll(BUYERS_PURSE) / each), 1, MOST_WANTED[lot.type]);
  return { type: "wanted", lot, each, count };
}

function relicFor(dice: Dice, { people, kind }: Observance, sort: "weapon" | "armour"): Ware {
  const { weapons, armour } = RACKS[people];
  const item =
    sort === "weapon"
      ? rollWeapon(dice, { kind: dice.weighted(weapons), condition: "relic", people })
      : rollArmour(dice, { kind: dice.weighted(armour), condition: "relic", people });
  const each = Math.ceil(itemValue(item) * FAIR_TERMS[kind].relicPrice);
  return { type: "offered", item, each, count: 1 };
}

function foodStall(kind: FoodKind | undefined): Ware[] {
  if (!kind) return [];
  const each = FOOD[kind].nourishes * FOOD_STALL.creditsPerHealth;
  return [{ type: "offered", item: { category: "food", kind }, each, count: FOOD_STALL.count }];
}
