import type { Journey } from "../../journey.ts";
import { StarMap } from "./star-map.ts";
import { SystemMap } from "./system-map.ts";

export function openSystemMap(journey: Journey): void {
  journey.navigator.push(systemMap(journey));
}

export function openStarMap(journey: Journey): void {
  journey.navigator.push(starMap(journey));
}

function systemMap(journey: Journey): SystemMap {
  return new SystemMap(journey, () => journey.navigator.replace(starMap(journey)));
}

function starMap(journey: Journey): StarMap {
  return new StarMap(journey, () => journey.navigator.replace(systemMap(journey)));
}
