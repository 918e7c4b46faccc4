/** Which systems' skies you can read, and the scholars who sell more. */
import { galaxyOf } from "../../world/space/galaxy.ts";
import { jumpsFrom } from "../../world/space/jumps.ts";
import { systemOf } from "../../world/space/system.ts";
import type { Site, StarSystem } from "../../world/space/types.ts";
import { type City, cityDice, refused, type ShopEvent } from "../trade/deals.ts";
import { scholarsPrice } from "../trade/scholar.ts";
import type { Voyage } from "../voyage/voyage.ts";

export interface AlmanacOffer {
  site: Site;
  jumps: number;
  price: number;
  isOwned: boolean;
}

const ON_SALE = 4;
const PRICE = { min: 20, max: 35, perJump: 10 };

/** The system that you are in, and then those whose almanacs you have bought. */
export function readableSystems({ seed, whereabouts, almanacs }: Voyage): StarSystem[] {
  const bought = almanacs.systems.filter((n) => galaxyOf(seed).systems[n - 1]);
  return [...new Set([whereabouts.system, ...bought])].map((n) => systemOf(seed, n));
}

/** The nearest systems by the lanes. A scholar's shelf never changes. */
export function almanacsOnSale(voyage: Voyage, city: City): AlmanacOffer[] {
  const galaxy = galaxyOf(voyage.seed);
  const nearest = [...jumpsFrom(galaxy, city.system.n)].slice(1, ON_SALE + 1);
  return nearest.map(([n, jumps]) => {
    const usual = cityDice(city, `almanac/${n}`).roll(PRICE) + jumps * PRICE.perJump;
    return {
      site: galaxy.systems[n - 1] as Site,
      jumps,
      price: scholarsPrice(voyage, usual),
      isOwned: voyage.almanacs.systems.includes(n),
    };
  });
}

export function buyAlmanac(voyage: Voyage, city: City, system: number): ShopEvent {
  const offer = almanacsOnSale(voyage, city).find(({ site }) => site.n === system);
  if (!offer) return refused("wrongShop");
  if (offer.isOwned) return refused("alreadyOwned");
  if (voyage.credits < offer.price) return refused("cantAfford");
  voyage.credits -= offer.price;
  voyage.almanacs.systems.push(system);
  return { type: "boughtAlmanac", site: offer.site, credits: offer.price };
}
