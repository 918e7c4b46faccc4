/** Apart from the beacons, so that listing them doesn't load the shipyard. */
import type { Seed } from "../../core/seed.ts";
import type { Derelict } from "../derelict/derelict.ts";
import { generateDerelict, generateOutline, type Outline } from "../derelict/generate.ts";
import { optionsFor } from "./beacons.ts";
import type { Beacon } from "./types.ts";

/** The ship that a beacon calls from, as it is first found. */
export function derelictOf(seed: Seed, { id, people, danger }: Beacon): Derelict {
  return generateDerelict(seed, `wreck/${id}`, optionsFor(people, danger));
}

export function outlineOf(seed: Seed, { id, people, danger }: Beacon): Outline {
  return generateOutline(seed, `wreck/${id}`, optionsFor(people, danger));
}
