/** Apart from the beacons, so that listing them doesn't load the shipyard. */
import { finished, type Steps } from "../../core/gradual.ts";
import type { Seed } from "../../core/seed.ts";
import type { Derelict } from "../derelict/derelict.ts";
import { generateOutline, makingDerelict, type Outline } from "../derelict/generate.ts";
import { optionsFor } from "./beacons.ts";
import type { Beacon } from "./types.ts";

/** The ship that a beacon calls from, as it is first found. */
export function derelictOf(seed: Seed, beacon: Beacon): Derelict {
  return finished(makingDerelictOf(seed, beacon));
}

/** The same, in steps. */
export function makingDerelictOf(seed: Seed, { id, people, danger }: Beacon): Steps<Derelict> {
  return makingDerelict(seed, `wreck/${id}`, optionsFor(people, danger));
}

export function outlineOf(seed: Seed, { id, people, danger }: Beacon): Outline {
  return generateOutline(seed, `wreck/${id}`, optionsFor(people, danger));
}
