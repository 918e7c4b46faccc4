/** The order of the seats, and the graveyard and the ruin that lie along the way. */
import { ALL_PEOPLES, type People } from "../../content/peoples.ts";
import type { Dice } from "../../core/dice.ts";
import type { Steps } from "../../core/gradual.ts";
import { sumOf } from "../../core/numbers.ts";
import { prepareRuinsIn, type RuinSite } from "../ruin/sites.ts";
import { signsOf } from "../sky/signs.ts";
import { jumpsFrom } from "../space/jumps.ts";
import { neighboursOf } from "../space/routes.ts";
import { systemOf } from "../space/system.ts";
import type { Galaxy, Site } from "../space/types.ts";
import { signWith } from "./bearings.ts";

export type Stop =
  | { type: "seat"; system: number; people: People }
  /** `anchor` is a system in whose signs it is a star: the stop before, if it can be. */
  | { type: "graveyard"; system: number; anchor: number }
  | { type: "ruin"; system: number; anchor: number; place: string };

/** Chance may make a route this many jumps longer than the best, at each choice. */
const WHIM_JUMPS = 3;
/** What it counts for, in jumps, to have to read a clue under some other sky. */
const STRANGE_SKY_JUMPS = 6;
const WORST_DANGER = 4;

/** It starts at a people's own seat. */
export function* routeOf(dice: Dice, galaxy: Galaxy, home: People): Steps<Stop[]> {
  const stops: Stop[] = seatsInOrder(dice, galaxy, home).map((people) => ({
    type: "seat",
    system: galaxy.seats[people],
    people,
  }));
  const graveyards = galaxy.systems.filter(({ kind }) => kind === "graveyard");
  const grave = yield* detourTo(dice, galaxy, stops, graveyards);
  stops.splice(grave.index, 0, { type: "graveyard", system: grave.system, anchor: grave.anchor });

  const lonely = galaxy.systems.filter(
    (site) => site.kind !== "seat" && site.kind !== "graveyard" && isNearFuel(galaxy, site),
  );
  function* hasFitRuin(n: number): Steps<boolean> {
    return (yield* fitRuinsIn(galaxy, n)).length > 0;
  }
  const { index, system, anchor } = yield* detourTo(dice, galaxy, stops, lonely, hasFitRuin);
  const { place } = dice.pick(yield* fitRuinsIn(galaxy, system));
  stops.splice(index, 0, { type: "ruin", system, anchor, place });
  return stops;
}

function* fitRuinsIn({ seed }: Galaxy, n: number): Steps<RuinSite[]> {
  const ruins = yield* prepareRuinsIn(systemOf(seed, n));
  return ruins.filter(({ danger }) => danger <= WORST_DANGER);
}

export function isNearFuel(galaxy: Galaxy, { n }: Site): boolean {
  return [n, ...neighboursOf(galaxy, n)].some((near) => galaxy.systems[near - 1]?.sellsFuel);
}

function seatsInOrder(dice: Dice, galaxy: Galaxy, home: People): People[] {
  const jumps = new Map(
    ALL_PEOPLES.map((people) => [people, jumpsFrom(galaxy, galaxy.seats[people])]),
  );
  const jumpsBetween = (from: People, to: People) => jumps.get(from)?.get(galaxy.seats[to]) ?? 0;
  const lengthOf = (order: People[]) =>
    sumOf([...order.entries()], ([at, to]) => jumpsBetween(order[at - 1] ?? home, to));
  const tours = ordersOf(ALL_PEOPLES.filter((people) => people !== home))
    .map((order) => ({ order, cost: lengthOf(order) + dice.between(0, WHIM_JUMPS) }))
    .sort((a, b) => a.cost - b.cost);
  return [home, ...(tours[0]?.order ?? [])];
}

function ordersOf<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/** The site that adds least to the route, and where in it to go. Nothing comes between a clue and its sky. */
function* detourTo(
  dice: Dice,
  galaxy: Galaxy,
  stops: readonly Stop[],
  sites: readonly Site[],
  willDo?: (n: number) => Steps<boolean>,
): Steps<{ index: number; system: number; anchor: number }> {
  // Their skies are all about to be looked at, and each is a step's work to make.
  for (const { system } of stops) yield signsOf(systemOf(galaxy.seed, system));
  const jumps = stops.map(({ system }) => jumpsFrom(galaxy, system));
  const isSeenFrom = (sky: number, n: number) =>
    signWith(systemOf(galaxy.seed, sky), n) !== undefined;
  const detours = stops.flatMap((stop, at) => {
    const next = stops[at + 1];
    if (next && next.type !== "seat") return [];
    const direct = (next && jumps[at]?.get(next.system)) ?? 0;
    return sites.map(({ n }) => {
      const added = (jumps[at]?.get(n) ?? 0) + (jumps[at + 1]?.get(n) ?? 0) - direct;
      const strangeness = isSeenFrom(stop.system, n) ? 0 : STRANGE_SKY_JUMPS;
      return { at, n, cost: added + strangeness + dice.between(0, WHIM_JUMPS) };
    });
  });
  for (const { at, n } of detours.sort((a, b) => a.cost - b.cost)) {
    const anchor = [...(jumps[at]?.keys() ?? [])].find((sky) => isSeenFrom(sky, n));
    yield;
    if (!anchor || (willDo && !(yield* willDo(n)))) continue;
    return { index: at + 1, system: n, anchor };
  }
  throw new Error(`universe ${galaxy.seed} has nowhere to hide a piece of the Great Orrery`);
}
