import { actAnywhere } from "../../anywhere.ts";
import type { Journey } from "../../journey.ts";
import { Maps } from "./maps.ts";

export function openSystemMap(journey: Journey): void {
  journey.navigator.push(mapsOf(journey).systemMap());
}

export function openStarMap(journey: Journey): void {
  journey.navigator.push(mapsOf(journey).starMap());
}

function mapsOf(journey: Journey): Maps {
  return new Maps(journey, (action) => actAnywhere(action, journey));
}
