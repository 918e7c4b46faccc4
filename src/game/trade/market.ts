/** What ore, salvage and fuel go for at a station or in a city. Prices never change in one place. */
import { SALVAGE, type SalvageKind } from "../../content/goods.ts";
import { ALL_ORES, ORES, type Ore } from "../../content/ores.ts";
import type { SystemKind } from "../../content/systems.ts";
import { Dice } from "../../core/dice.ts";
import { birthSignOf } from "../../world/sky/birth.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import type { Voyage } from "../voyage/voyage.ts";

export interface Market {
  /** For a ton. */
  ore: Record<Ore, number>;
  /** The share of its usual price that salvage fetches. */
  salvageShare: number;
  /** For a jump's worth. */
  fuel: number;
}

const ORE_SHARE = { least: 0.75, most: 1.3 };
const SALVAGE_SHARE = { least: 0.85, most: 1.15 };
const FUEL_PRICE = { min: 32, max: 48 };

/** How a kind of system bends prices: what is plentiful there is cheap, and what is shipped in, dear. */
const LEANINGS: Readonly<Record<SystemKind, { ore: number; salvage: number; fuel: number }>> = {
  seat: { ore: 1.15, salvage: 1, fuel: 0.9 },
  settled: { ore: 1, salvage: 1, fuel: 1 },
  frontier: { ore: 0.95, salvage: 1.1, fuel: 1.3 },
  desolate: { ore: 1, salvage: 1, fuel: 1 },
  "rubble-field": { ore: 0.8, salvage: 1.05, fuel: 1.1 },
  graveyard: { ore: 1, salvage: 0.85, fuel: 1.4 },
};

export function hasMarket(place: Place): boolean {
  return place.type === "station" || place.city !== null;
}

export function marketAt(system: StarSystem, place: Place): Market | undefined {
  if (!hasMarket(place)) return undefined;
  const leaning = LEANINGS[system.kind];
  const diceFor = (goods: string) =>
    Dice.at(system.seed, `system/${system.n}/${place.id}/price/${goods}`);
  const orePrice = (ore: Ore) => {
    const share = diceFor(ore).between(ORE_SHARE.least, ORE_SHARE.most) * leaning.ore;
    return [ore, Math.round(ORES[ore].value * share)];
  };
  return {
    ore: Object.fromEntries(ALL_ORES.map(orePrice)),
    salvageShare:
      diceFor("salvage").between(SALVAGE_SHARE.least, SALVAGE_SHARE.most) * leaning.salvage,
    fuel: Math.round(diceFor("fuel").roll(FUEL_PRICE) * leaning.fuel),
  };
}

/** A market's prices to one captain, whose birth sign may better them. */
export function marketFor(
  { seed, captain }: Pick<Voyage, "seed" | "captain">,
  system: StarSystem,
  place: Place,
): Market | undefined {
  const market = marketAt(system, place);
  if (!market) return undefined;
  const { orePrice, fuelPrice } = birthSignOf(seed, captain).boons;
  const bettered = (ore: Ore) => [ore, Math.round(market.ore[ore] * (1 + orePrice))];
  return {
    ...market,
    ore: Object.fromEntries(ALL_ORES.map(bettered)),
    fuel: Math.round(market.fuel * (1 - fuelPrice)),
  };
}

export function salvagePrice(market: Market, kind: SalvageKind): number {
  return Math.round(SALVAGE[kind].value * market.salvageShare);
}
