/**
 * Which events count. Everything that could be watched for is ranked by how often the orbits bring
 * it round, and each vantage keeps the rarest, until its share of the almanac is full.
 */
import { sumOf } from "../../core/numbers.ts";
import { Recent } from "../../core/recent.ts";
import type { Place, StarSystem } from "../space/types.ts";
import { type Candidate, candidatesAt, standbysAt, type Watch } from "./candidates.ts";
import { STAR } from "./types.ts";
import { vantagesOf } from "./vantages.ts";

/** Events a day, at most, in a whole system and from any one place. */
const SYSTEM_RATE = 1 / 2.5;
const VANTAGE_RATE = 1 / 8;
/** Nothing that comes round oftener than this is news. */
const WATCH_RATE = 1 / 14;
const CITY_SHARES = 2;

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
    wishes: [
      ...rarestFirst(staplesAt(system, place)),
      ...rarestFirst(candidatesAt(system, place)),
      ...rarestFirst(place.city ? standbysAt(system, place) : []),
    ],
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
      kept.set(keyOf(place, wish), { ...wish, seenFrom: place.id });
    }
  }
  return [...kept.values()];
}

/** Under a slow sky the Cant would only ever fast, so their cities watch first for the sun's signs. */
function staplesAt(system: StarSystem, place: Place): Candidate[] {
  if (!place.city || place.people !== "cant") return [];
  return candidatesAt(system, place).filter(
    ({ type, bodies }) => type === "passage" && bodies[0] === STAR,
  );
}

function rarestFirst(candidates: readonly Candidate[]): Candidate[] {
  return candidates.filter(({ rate }) => rate <= WATCH_RATE).sort((a, b) => a.rate - b.rate);
}

/** A perihelion is the same from everywhere; the rest, from a planet and all its moons. */
function keyOf({ id, parent }: Place, { type, bodies }: Candidate): string {
  return `${type} ${bodies.join()} ${type === "perihelion" ? "" : (parent ?? id)}`;
}
