/** What to say to someone who asks for a city where there is none. */
import { likeliest, quoted } from "../../core/guesses.ts";
import { listed } from "../../core/words.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import { jumpsFrom } from "../../world/space/jumps.ts";
import { placeIn, systemOf } from "../../world/space/system.ts";
import type { StarSystem } from "../../world/space/types.ts";
import { UsageError } from "../errors.ts";

const SYSTEMS_SUGGESTED = 3;

/** `typed` is what was given for --place, if anything. */
export function noCityError(system: StarSystem, typed: string | undefined): UsageError {
  return new UsageError(`${fault(system, typed)}\n${advice(system)}`);
}

function fault(system: StarSystem, typed: string | undefined): string {
  const where = `system ${system.n} of seed ${system.seed}`;
  if (typed === undefined) return `${where} has no city`;
  const place = placeIn(system, typed.trim().toLowerCase());
  if (place) return `${place.id} (${place.name}, a ${place.type}) in ${where} has no city`;
  const meant = placeMeant(system, typed.trim());
  const guess = meant === undefined ? "" : `; did you mean ${meant}?`;
  const ids = listed(system.places.map(({ id }) => id));
  return `${where} has no place ${quoted(typed)}${guess || "."} Its places are ${ids}.`;
}

/** The id of the city that is most like what was typed, by that id, its world's name or its own. */
function placeMeant({ places }: StarSystem, typed: string): string | undefined {
  const ids = new Map<string, string>();
  for (const { id, name, city } of places) {
    if (city) for (const word of [id, name, city]) ids.set(word.toLowerCase(), id);
  }
  return ids.get(likeliest(typed, [...ids.keys()]) ?? "");
}

function advice(system: StarSystem): string {
  const cities = system.places.flatMap(({ id, city }) => (city ? [`${id} (${city})`] : []));
  if (cities.length > 0) return `For a city, give --place ${listed(cities, "or")}.`;
  const nearest = nearestWithCities(system).map(({ n, name }) => `${n} (${name})`);
  return `The nearest systems with cities are -n ${listed(nearest)}.`;
}

function nearestWithCities({ seed, n }: StarSystem): StarSystem[] {
  return jumpsFrom(galaxyOf(seed), n)
    .keys()
    .map((other) => systemOf(seed, other))
    .filter(({ capital }) => capital !== null)
    .take(SYSTEMS_SUGGESTED)
    .toArray();
}
