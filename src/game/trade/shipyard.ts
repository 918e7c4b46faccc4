/** The shipyard's fittings. Its fuel is the market's, in `cargo.ts`. */

import { FITTINGS, type Fitting, type Upgrade } from "../../content/fittings.ts";
import { LENS_GAIN } from "../flight/laser.ts";
import { startingGear } from "../items/gear.ts";
import { holdTons, tankJumps } from "../voyage/ship.ts";
import type { Customer } from "./cargo.ts";
import { type City, cityDice, refused, type ShopEvent } from "./deals.ts";

const PRICE_SHARE = { least: 0.88, most: 1.15 };
const PRICE_STEP = 10;
const BARE_PACK_GRAMS = startingGear().limitGrams;
const PACK_GRAMS = 10_000;
const SHIP_FIELDS = { rack: "racks", lens: "lenses", tank: "tanks" } as const;

/** How many of a fitting's upgrades you have. */
export function levelOf({ ship, gear }: Customer, fitting: Fitting): number {
  if (fitting !== "pack") return ship[SHIP_FIELDS[fitting]];
  return Math.max(0, Math.floor((gear.limitGrams - BARE_PACK_GRAMS) / PACK_GRAMS));
}

/** What the hold, laser, tank or pack comes to at a level, in the fitting's unit. */
export function ratingAt({ ship }: Customer, fitting: Fitting, level: number): number {
  const ratings = {
    rack: holdTons({ ...ship, racks: level }),
    lens: 100 * (1 + level * LENS_GAIN),
    tank: tankJumps({ ...ship, tanks: level }),
    pack: (BARE_PACK_GRAMS + level * PACK_GRAMS) / 1000,
  };
  return ratings[fitting];
}

export function upgradePrice(city: City, fitting: Fitting, { value }: Upgrade): number {
  const share = cityDice(city, fitting).between(PRICE_SHARE.least, PRICE_SHARE.most);
  return Math.round((value * share) / PRICE_STEP) * PRICE_STEP;
}

/** Fits the next of a fitting's upgrades. */
export function fit(customer: Customer, city: City, fitting: Fitting): ShopEvent {
  const level = levelOf(customer, fitting);
  const upgrade = FITTINGS[fitting].upgrades[level];
  if (!upgrade) return refused("fullyFitted");
  const credits = upgradePrice(city, fitting, upgrade);
  if (customer.credits < credits) return refused("cantAfford");
  customer.credits -= credits;
  if (fitting === "pack") customer.gear.limitGrams += PACK_GRAMS;
  else customer.ship[SHIP_FIELDS[fitting]]++;
  return {
    type: "fitted",
    fitting,
    upgrade,
    credits,
    rating: ratingAt(customer, fitting, level + 1),
  };
}
