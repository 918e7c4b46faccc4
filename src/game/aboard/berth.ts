import { isGround } from "../../content/terrains.ts";
import type { Beacon, Place, StarSystem } from "../../world/space/types.ts";
import { wreckAlongside } from "../flight/approach.ts";
import { surroundingsOf } from "../voyage/surroundings.ts";
import type { Voyage } from "../voyage/voyage.ts";

/** Where the ship lies. None of it changes while you are on your feet. */
export interface Berth {
  system: StarSystem;
  place: Place;
  day: number;
  state: "inSpace" | "landed" | "docked" | "inClouds";
  wreck?: Beacon;
}

export function berthOf(voyage: Voyage): Berth {
  const { system, place, locale } = surroundingsOf(voyage);
  const here = { system, place, day: voyage.day };
  if (voyage.whereabouts.isLanded) return { ...here, state: restingState(place) };
  return { ...here, state: "inSpace", wreck: wreckAlongside(voyage.flight, locale) };
}

function restingState({ world }: Place): Berth["state"] {
  if (!world) return "docked";
  return isGround(world.terrain) ? "landed" : "inClouds";
}
