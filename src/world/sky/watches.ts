/**
 * Which events count. Everything that could be watched for is ranked by how often the orbits bring
 * it round, and each vantage keeps the rarest, until its share of the almanac is full.
 */
import { sumOf } from "../../core/numbers.ts";
import { Recent } from "../../core/recent.ts";
import type { Place, StarSystem } from "../space/types.ts";
import { signsOf } from "./signs.ts";
import { type SkyEventType, STAR } from "./types.ts";
import { companionsOf, planetOf, vantagesOf, wanderersOf } from "./vantages.ts";

/** Something that happens again and again, such as two planets meeting in one place's sky. */
export interface Watch {
  type: Exclude<SkyEventType, "alignment">;
  seenFrom: string;
  bodies: string[];
}

interface Candidate extends Omit<Watch, "seenFrom"> {
  /** About how many times a day. */
  rate: number;
}

/** Events a day, at most, in a whole system and from any one place. */
const SYSTEM_RATE = 1 / 2.5;
const VANTAGE_RATE = 1 / 8;
/** Nothing that comes round oftener than this is news. */
const WATCH_RATE = 1 / 14;
const CITY_SHARES = 2;
/** An orbit rounder than this has no perihelion to speak of. */
const LEAST_ECCENTRICITY = 0.02;
/** The mean size of a sine. */
const MEAN_SWING = 2 / Math.PI;

const recent = new Recent<Watch[]>(128);

/** They are shared between callers, so leave them as they are. */
export function watchesOf(system: StarSystem): Watch[] {
  return recent.get(`${system.seed}/${system.n}`, () => chooseWatches(system));
}

function chooseWatches(system: StarSystem): Watch[] {
  const vantages = vantagesOf(system);
  const sharesOf = ({ city }: Place) => (city ? CITY_SHARES : 1);
  const share = SYSTEM_RATE / sumOf(vantages, sharesOf);
  const watchers = vantages.map((place) => ({
    place,
    room: Math.min(VANTAGE_RATE, share * sharesOf(place)),
    wishes: candidatesAt(system, place)
      .filter(({ rate }) => rate <= WATCH_RATE)
      .sort((a, b) => a.rate - b.rate),
  }));

  // They choose in turns, so that a planet and its moon share out what both would see.
  const kept = new Map<string, Watch>();
  while (watchers.some(({ wishes }) => wishes.length > 0)) {
    for (const watcher of watchers) {
      const { place, wishes, room } = watcher;
      const at = wishes.findIndex((wish) => !kept.has(keyOf(place, wish)));
      const wish = wishes[at];
      watcher.wishes = wishes.slice(wish ? at + 1 : wishes.length);
      if (!wish || wish.rate > room) continue;
      watcher.room -= wish.rate;
      kept.set(keyOf(place, wish), { type: wish.type, seenFrom: place.id, bodies: wish.bodies });
    }
  }
  return [...kept.values()];
}

/** A perihelion is the same from everywhere; the rest, from a planet and all its moons. */
function keyOf({ id, parent }: Place, { type, bodies }: Candidate): string {
  return `${type} ${bodies.join()} ${type === "perihelion" ? "" : (parent ?? id)}`;
}

function candidatesAt(system: StarSystem, place: Place): Candidate[] {
  const home = planetOf(system, place);
  const wanderers = wanderersOf(system, place);
  const inner = wanderers.filter((planet) => turnsOf(planet) > turnsOf(home));
  const outer = wanderers.filter((planet) => !inner.includes(planet));
  const signs = signsOf(system).length;
  const lapsOf = (planet: Place) => Math.abs(turnsOf(planet) - turnsOf(home));
  return [
    ...[home, ...wanderers]
      .filter(({ orbit }) => orbit.eccentricity >= LEAST_ECCENTRICITY)
      .map((planet) => candidate("perihelion", [planet], turnsOf(planet))),
    ...outer.map((planet) => candidate("opposition", [planet, STAR], lapsOf(planet))),
    ...outer.map((planet) => candidate("conjunction", [planet, STAR], lapsOf(planet))),
    // An inner planet passes the star twice a lap: before it and behind it.
    ...inner.map((planet) => candidate("conjunction", [planet, STAR], 2 * lapsOf(planet))),
    ...pairsOf(wanderers).map(([near, far]) => {
      if (outer.includes(near))
        return candidate("conjunction", [near, far], sweep(home, near, far));
      const rate = inner.includes(far) ? lapsOf(near) + lapsOf(far) : lapsOf(far);
      return candidate("conjunction", [near, far], rate);
    }),
    candidate("passage", [STAR], signs * turnsOf(home)),
    ...outer.map((planet) => candidate("passage", [planet], signs * sweep(home, planet))),
    ...companionsOf(system, place).flatMap((companion) => phasesOf(place, companion)),
  ];
}

/** New and full. Seen from a moon, whatever is further in goes round with that moon's month. */
function phasesOf(place: Place, companion: Place): Candidate[] {
  const months = [place, companion].filter(({ type }) => type === "moon").map(turnsOf);
  const rate = Math.min(...months);
  return [
    candidate("opposition", [companion, STAR], rate),
    candidate("conjunction", [companion, STAR], rate),
  ];
}

/**
 * The turns a day that an outer planet makes against the stars, or against a further planet. From a
 * quick world, most of that is the to and fro of parallax.
 */
function sweep(home: Place, planet: Place, further?: Place): number {
  const parallaxOf = ({ orbit }: Place) => home.orbit.semiMajorAxisAu / orbit.semiMajorAxisAu;
  const drift = turnsOf(planet) - (further ? turnsOf(further) : 0);
  const swing = parallaxOf(planet) - (further ? parallaxOf(further) : 0);
  return Math.max(drift, MEAN_SWING * swing * turnsOf(home));
}

function turnsOf({ orbit }: Place): number {
  return 1 / orbit.periodDays;
}

function candidate(type: Watch["type"], bodies: (Place | typeof STAR)[], rate: number): Candidate {
  return { type, bodies: bodies.map((body) => (body === STAR ? body : body.id)), rate };
}

function pairsOf(places: readonly Place[]): [Place, Place][] {
  return places.flatMap((first, at) =>
    places.slice(at + 1).map((second): [Place, Place] => [first, second]),
  );
}
