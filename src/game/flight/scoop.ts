/** Gathering loose ore by flying over it. */
import { distanceBetween, type Point } from "../../core/geometry.ts";
import { movedToward } from "../../core/vectors.ts";
import { holdTons, oreTons, type Ship } from "../voyage/ship.ts";
import type { FlightEvent } from "./controls.ts";
import { type Flight, type Nugget, TICK_SECONDS } from "./state.ts";

const MOUTH = 5;
/** Ore within this range is drawn in, so that a near miss still counts. */
const PULL = { range: 12, speed: 22 };

export function hasRoom(ship: Ship): boolean {
  return oreTons(ship) + 1 <= holdTons(ship);
}

export function isBeingPulled({ craft }: Flight, nugget: Nugget, ship: Ship): boolean {
  return distanceBetween(craft, nugget) <= PULL.range && hasRoom(ship);
}

/** `from` is where the craft was a tick ago. */
export function scoop(flight: Flight, ship: Ship, from: Point): FlightEvent[] {
  const events: FlightEvent[] = [];
  for (const nugget of [...flight.nuggets]) {
    if (isBeingPulled(flight, nugget, ship)) {
      Object.assign(nugget, movedToward(nugget, flight.craft, PULL.speed * TICK_SECONDS));
    }
    if (distanceBetween(flight.craft, nugget) > MOUTH) continue;
    if (hasRoom(ship)) events.push(...stow(flight, nugget, ship));
    else if (distanceBetween(from, nugget) > MOUTH) events.push({ type: "noRoom" });
  }
  return events;
}

function stow({ nuggets }: Flight, nugget: Nugget, ship: Ship): FlightEvent[] {
  nuggets.splice(nuggets.indexOf(nugget), 1);
  ship.ore[nugget.ore] = (ship.ore[nugget.ore] ?? 0) + 1;
  const scooped: FlightEvent = { type: "scooped", ore: nugget.ore };
  return hasRoom(ship) ? [scooped] : [scooped, { type: "holdFilled" }];
}
