/** Ore and parts to order: where there are enough, and whether there still are. */
import type { Step } from "../../content/contracts/template.ts";
import { SALVAGE } from "../../content/goods.ts";
import { ALL_ORES, ORES, type Ore } from "../../content/ores.ts";
import { sumOf } from "../../core/numbers.ts";
import type { Seed } from "../../core/seed.ts";
import { namesOf } from "../../core/tables.ts";
import { derelictOf } from "../../world/space/beacon-wreck.ts";
import { beaconById } from "../../world/space/beacons.ts";
import { localeOf } from "../../world/space/locale.ts";
import type { Lode, RockSize } from "../../world/space/locale-rocks.ts";
import { systemOf } from "../../world/space/system.ts";
import type { StarSystem } from "../../world/space/types.ts";
import { stacksOn } from "../items/piles.ts";
import { countOf, piecesIn } from "../trade/cargo.ts";
import { isSameSpot, placeAt, type Spot } from "../voyage/spot.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { isInSystem, knownWreck } from "../voyage/wrecks.ts";
import { wreckFound, wrecksFor } from "./dens.ts";
import { type Draft, pickSystem } from "./draft.ts";
import type { Task } from "./state.ts";

export type Order = Extract<Task, { rule: "supply" }>;

/** Every break spills a ton, and all but the smallest rocks split in two. */
const ROCK_TONS: Readonly<Record<RockSize, number>> = { small: 1, middling: 3, large: 7 };
/** A source has this many times the order, so that you needn't find every last rock. */
const PLENTY = 1.5;
/** An order for a dear ore is cut down to about this many credits' worth. */
const MOST_WORTH = 400;
/** An order for parts can be carried out in one go. */
const MOST_GRAMS = 13_000;
const BELT_WEIGHT = 8;

export function rollOrder(draft: Draft, step: Step & { rule: "supply" }): Order | undefined {
  const system = pickSystem(draft, step.from);
  const roll = step.goods === "ore" ? rollOreOrder : rollPartsOrder;
  return system && roll(draft, system, draft.dice.roll(step.count));
}

function rollOreOrder({ seed, dice }: Draft, system: StarSystem, most: number): Order | undefined {
  const place = dice.pickBy(system.places, ({ type }) => (type === "belt" ? BELT_WEIGHT : 1));
  const source = { system: system.n, place: place.id };
  const lodes = lodesAt(seed, source);
  const tonsOf = (ore: Ore) => Math.min(most, Math.ceil(MOST_WORTH / ORES[ore].value));
  const plentiful = ALL_ORES.filter((ore) => tonsIn(lodes, ore) >= PLENTY * tonsOf(ore));
  const kind = dice.pickIfAny(plentiful);
  if (!kind) return undefined;
  return { rule: "supply", lot: { type: "ore", kind }, count: tonsOf(kind), source, den: null };
}

function rollPartsOrder(draft: Draft, system: StarSystem, most: number): Order | undefined {
  const beacon = draft.dice.pickIfAny(wrecksFor(draft, system));
  if (!beacon) return undefined;
  const { items } = derelictOf(draft.seed, beacon);
  const aboard = namesOf(SALVAGE).filter((each) => piecesIn(items, each) > 0);
  const kind = draft.dice.pickIfAny(aboard);
  if (!kind) return undefined;
  const portable = Math.max(1, Math.floor(MOST_GRAMS / SALVAGE[kind].grams));
  const count = Math.min(most, portable, piecesIn(items, kind));
  const { den, at } = wreckFound(system, beacon);
  return { rule: "supply", lot: { type: "salvage", kind }, count, source: at, den };
}

/** What a typical market would give for it. */
export function worthOfOrder({ lot, count }: Order): number {
  return count * (lot.type === "ore" ? ORES[lot.kind].value : SALVAGE[lot.kind].value);
}

/** How many more tons or pieces you need. */
export function shortfallOf(voyage: Voyage, { lot, count }: Order): number {
  return Math.max(0, count - countOf(voyage, lot));
}

/** Whether what you lack is still at the order's source. */
export function canBeFilled(voyage: Voyage, order: Order): boolean {
  const { lot, source, den } = order;
  const shortfall = shortfallOf(voyage, order);
  if (shortfall === 0) return true;
  if (lot.type === "ore") return tonsIn(unworkedAt(voyage, source), lot.kind) >= shortfall;
  const id = den?.wreckId ?? "";
  const isCalling = voyage.day <= (beaconById(voyage.seed, id)?.lastDay ?? 0);
  if (!isCalling && !isInSystem(voyage, id)) return false;
  const known = knownWreck(voyage, id);
  const left = stacksOn(known?.remains?.piles ?? []);
  return !known || piecesIn(left, lot.kind) >= shortfall;
}

function lodesAt(seed: Seed, spot: Spot): Lode[] {
  return localeOf(systemOf(seed, spot.system), placeAt(seed, spot), 0, []).lodes;
}

/** The lodes that you haven't touched, or what is left of them all if you are there. */
function unworkedAt({ seed, workings, whereabouts, flight }: Voyage, spot: Spot): Lode[] {
  if (isSameSpot(whereabouts, spot)) return flight.rocks;
  const worked = new Set(workings.filter((each) => isSameSpot(each, spot)).map(({ lode }) => lode));
  return lodesAt(seed, spot).filter((_, lode) => !worked.has(lode));
}

function tonsIn(lodes: readonly Lode[], ore: Ore): number {
  return sumOf(lodes, (lode) => (lode.ore === ore ? ROCK_TONS[lode.size] : 0));
}
