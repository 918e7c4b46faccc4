/** What an event amounts to for someone looking up at it. */
import type { Aspect } from "../../content/sky/aspects.ts";
import { placeIn } from "../space/system.ts";
import type { Place, StarSystem } from "../space/types.ts";
import { degreesBetween, longitudeOf } from "./longitudes.ts";
import { type SkyEvent, STAR } from "./types.ts";

/** As much of an event as decides who heeds it. */
export type Portent = Pick<SkyEvent, "type" | "bodies" | "isRetrograde">;

/** Long enough to see which way a world is going, and too short for it to turn. */
const GLANCE_DAYS = 0.01;

export function aspectOf(event: Portent): Aspect {
  const hasSun = event.bodies.includes(STAR);
  if (event.type === "conjunction") return hasSun ? "hiding" : "meeting";
  if (event.type !== "passage") return event.type;
  if (hasSun) return "turning";
  return event.isRetrograde ? "backing" : "entering";
}

/** An event's bodies, without the sun. */
export function worldsOf(system: StarSystem, event: Portent): Place[] {
  return event.bodies.flatMap((id) => placeIn(system, id) ?? []);
}

/** Whether a body seems to be going backwards through the signs, from where the event is seen. */
export function isRetrograde(system: StarSystem, event: SkyEvent, body: string): boolean {
  if (body === event.seenFrom) return false;
  const at = (day: number) => longitudeOf(system, event.seenFrom, body, day);
  return degreesBetween(at(event.day - GLANCE_DAYS), at(event.day + GLANCE_DAYS)) < 0;
}
