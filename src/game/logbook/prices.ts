/** The markets that you know, and what they pay. */
import { SALVAGE } from "../../content/goods.ts";
import { ALL_ORES, type Ore } from "../../content/ores.ts";
import { sumOf } from "../../core/numbers.ts";
import { namesOf } from "../../core/tables.ts";
import { placeIn, systemOf } from "../../world/space/system.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { countOf, type Lot } from "../trade/cargo.ts";
import { type Market, marketFor, salvagePrice } from "../trade/market.ts";
import { oreRumours } from "../trade/rumours.ts";
import { currentGear, type Voyage } from "../voyage/voyage.ts";

export const ALL_LOTS: readonly Lot[] = [
  ...ALL_ORES.map((kind): Lot => ({ type: "ore", kind })),
  ...namesOf(SALVAGE).map((kind): Lot => ({ type: "salvage", kind })),
];

export interface KnownMarket {
  system: StarSystem;
  place: Place;
  /** Every price, if you have landed there. */
  seen: Market | undefined;
  /** The prices that taverns have told you of. */
  heard: Partial<Record<Ore, number>>;
}

/** So many tons or pieces of one thing. */
export interface Load {
  lot: Lot;
  count: number;
}

export function knownMarkets(voyage: Voyage): KnownMarket[] {
  const { seed, logbook, hearsay, visited } = voyage;
  const landings = Map.groupBy(
    logbook.places.filter(({ landed }) => landed !== null),
    ({ system }) => system,
  );
  return visited.flatMap((n) => {
    const landed = landings.get(n)?.map(({ place }) => place) ?? [];
    const tips = oreRumours(hearsay, n);
    return [...new Set([...landed, ...tips.map(({ place }) => place)])].flatMap((id) => {
      const system = systemOf(seed, n);
      const place = placeIn(system, id);
      const market = place && marketFor(voyage, system, place);
      if (!place || !market) return [];
      const told = tips.filter((tip) => tip.place === id).map(({ ore, price }) => [ore, price]);
      const seen = landed.includes(id) ? market : undefined;
      return { system, place, seen, heard: Object.fromEntries(told) };
    });
  });
}

/** For a ton or a piece, if you know it. */
export function priceAt({ seen, heard }: KnownMarket, lot: Lot): number | undefined {
  if (lot.type === "ore") return seen?.ore[lot.kind] ?? heard[lot.kind];
  return seen && salvagePrice(seen, lot.kind);
}

/** The ore in your hold, and the salvage in your pack and lockers. */
export function cargoOf(voyage: Voyage): Load[] {
  const customer = { ...voyage, gear: currentGear(voyage) };
  return ALL_LOTS.map((lot) => ({ lot, count: countOf(customer, lot) })).filter(
    ({ count }) => count > 0,
  );
}

/** Whatever you know no price for counts as nothing. */
export function takingsAt(market: KnownMarket, cargo: readonly Load[]): number {
  return sumOf(cargo, ({ lot, count }) => count * (priceAt(market, lot) ?? 0));
}

/** The highest of some figures, unless there is nothing to compare it with. */
export function bestOf(figures: readonly (number | undefined)[]): number | undefined {
  const known = figures.filter((figure) => figure !== undefined);
  return known.length > 1 && Math.max(...known) > 0 ? Math.max(...known) : undefined;
}
