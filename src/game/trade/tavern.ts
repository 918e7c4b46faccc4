/** The tavern, where a round buys something true that you don't know yet. */
import { ALL_ORES, ORES, type Ore } from "../../content/ores.ts";
import type { SystemKind } from "../../content/systems.ts";
import { Dice } from "../../core/dice.ts";
import { sumOf } from "../../core/numbers.ts";
import type { Seed } from "../../core/seed.ts";
import type { Derelict } from "../../world/derelict/derelict.ts";
import { itemValue } from "../../world/gear/describe.ts";
import type { Item } from "../../world/gear/item.ts";
import { isRelic } from "../../world/gear/item.ts";
import { derelictOf } from "../../world/space/beacon-wreck.ts";
import { beaconsOn } from "../../world/space/beacons.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import { neighboursOf } from "../../world/space/routes.ts";
import type { Beacon } from "../../world/space/types.ts";
import { isKnown } from "../voyage/knowledge.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { knownWreck } from "../voyage/wrecks.ts";
import { type City, cityDice, refused, type ShopEvent, type ShopRefusal } from "./deals.ts";
import { marketFor } from "./market.ts";
import { type Aboard, type Fact, oreRumours, type Rumour, wreckRumour } from "./rumours.ts";

/** Something that could be told, and how soon it is likely to be. */
interface Topic {
  weight: number;
  fact(): Fact;
}

const ROUND_PRICE = { min: 8, max: 16 };
const WRECK_WEIGHT = 12;
const ORE_WEIGHTS = { inYourHold: 16, other: 1 };
const SYSTEM_WEIGHTS: Readonly<Record<SystemKind, number>> = {
  desolate: 8,
  "rubble-field": 8,
  graveyard: 8,
  settled: 3,
  frontier: 2,
  seat: 0,
};
/** An ore that you don't carry is talked of only if it is scarce, and fetches this many times its usual price. */
const NOTABLE_PRICE = 1.15;
const CARGO_WEIGHTS: Readonly<Record<Aboard["what"], number>> = {
  relics: 30,
  artifacts: 6,
  monsters: 4,
  salvage: 3,
  medpatches: 1,
};
/** Talk rounds the worth of salvage down to this. */
const SALVAGE_STEP = 50;

export function roundPrice(city: City): number {
  return cityDice(city, "round").roll(ROUND_PRICE);
}

export function roundRefusal(voyage: Voyage, city: City): ShopRefusal | undefined {
  if (topicsIn(voyage, city).length === 0) return "nothingToTell";
  return voyage.credits < roundPrice(city) ? "cantAfford" : undefined;
}

/** What you have heard that still holds. A wreck is old news once it is boarded or lost. */
export function freshRumours(voyage: Voyage): Rumour[] {
  return voyage.hearsay.rumours.filter(
    ({ fact }) =>
      fact.type !== "wreck" || (voyage.day <= fact.lastDay && !knownWreck(voyage, fact.id)),
  );
}

export function buyRound(voyage: Voyage, city: City): ShopEvent {
  const refusal = roundRefusal(voyage, city);
  if (refusal) return refused(refusal);
  const { hearsay, day } = voyage;
  const topics = topicsIn(voyage, city);
  const dice = cityDice(city, `rumour/${Math.floor(day)}/${topics.length}`);
  const fact = dice.pickBy(topics, (topic) => topic.weight).fact();
  const rumour = { fact, teller: city.place.people ?? city.system.people, day };
  const credits = roundPrice(city);
  voyage.credits -= credits;
  hearsay.rumours = [...freshRumours(voyage), rumour];
  return { type: "heard", rumour, credits };
}

function topicsIn(voyage: Voyage, city: City): Topic[] {
  return [...wreckTopics(voyage, city), ...oreTopics(voyage, city), ...systemTopics(voyage, city)];
}

function wreckTopics(voyage: Voyage, { system }: City): Topic[] {
  const isNews = ({ id }: Beacon) => !knownWreck(voyage, id) && !wreckRumour(voyage.hearsay, id);
  const factOf = (beacon: Beacon): Fact => {
    const { id, lastDay } = beacon;
    return {
      type: "wreck",
      system: system.n,
      id,
      lastDay,
      aboard: rollAboard(voyage.seed, beacon),
    };
  };
  return beaconsOn(system, voyage.day)
    .filter(isNews)
    .map((beacon) => ({ weight: WRECK_WEIGHT, fact: () => factOf(beacon) }));
}

/** Every tavern tells the same thing of a wreck. */
function rollAboard(seed: Seed, beacon: Beacon): Aboard {
  const dice = Dice.at(seed, `wreck/${beacon.id}/rumour`);
  const truths = truthsOf(derelictOf(seed, beacon)).filter(({ amount }) => amount > 0);
  return dice.pickBy(truths, ({ what }) => CARGO_WEIGHTS[what]);
}

function truthsOf({ items, monsters }: Derelict): Aboard[] {
  const countOf = (isWanted: (item: Item) => boolean) =>
    sumOf(items, ({ item, count }) => (isWanted(item) ? count : 0));
  const salvage = items.filter(({ item }) => item.category === "salvage");
  const worth = sumOf(salvage, ({ item, count }) => itemValue(item) * count);
  const packs = [...Map.groupBy(monsters, ({ kind }) => kind)]
    .map(([monster, pack]): Aboard => ({ what: "monsters", amount: pack.length, monster }))
    .sort((a, b) => b.amount - a.amount);
  return [
    { what: "relics", amount: countOf(isRelic) },
    { what: "artifacts", amount: countOf((item) => item.category === "artifact") },
    { what: "medpatches", amount: countOf((item) => item.category === "medical") },
    { what: "salvage", amount: worth - (worth % SALVAGE_STEP) },
    ...packs.slice(0, 1),
  ];
}

/** There is no best market where there is only one. */
function oreTopics(voyage: Voyage, { system }: City): Topic[] {
  const { hearsay, ship } = voyage;
  const buyers = system.places.flatMap((place) => {
    const market = marketFor(voyage, system, place);
    return market ? [{ place: place.id, prices: market.ore }] : [];
  });
  if (buyers.length < 2) return [];
  const heard = oreRumours(hearsay, system.n).map(({ ore }) => ore);
  const topicsOf = (ore: Ore): Topic[] => {
    const best = buyers.reduce((a, b) => (b.prices[ore] > a.prices[ore] ? b : a));
    const price = best.prices[ore];
    const isCarried = (ship.ore[ore] ?? 0) > 0;
    const isNotable = ORES[ore].rarity > 0 && price >= ORES[ore].value * NOTABLE_PRICE;
    if (!isCarried && !isNotable) return [];
    const fact: Fact = { type: "ore", system: system.n, ore, place: best.place, price };
    return [{ weight: isCarried ? ORE_WEIGHTS.inYourHold : ORE_WEIGHTS.other, fact: () => fact }];
  };
  return ALL_ORES.filter((ore) => !heard.includes(ore)).flatMap(topicsOf);
}

function systemTopics(voyage: Voyage, { system }: City): Topic[] {
  const galaxy = galaxyOf(voyage.seed);
  return neighboursOf(galaxy, system.n)
    .flatMap((n) => galaxy.systems[n - 1] ?? [])
    .filter((site) => !isKnown(voyage, site))
    .map(({ n, kind }) => ({
      weight: SYSTEM_WEIGHTS[kind],
      fact: () => ({ type: "system", system: n }),
    }));
}
