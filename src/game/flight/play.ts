import { pointOf } from "../../core/geometry.ts";
import { movedToward } from "../../core/vectors.ts";
import type { Locale } from "../../world/space/locale.ts";
import type { Ship } from "../voyage/ship.ts";
import type { Controls, FlightEvent } from "./controls.ts";
import { breakUp, rockInSights, wearDown } from "./laser.ts";
import { steer } from "./motion.ts";
import { isBeingPulled, scoop } from "./scoop.ts";
import { type Body, coast, type Flight, isAtRest, TICK_SECONDS, type Working } from "./state.ts";

/** The parts of a voyage that flying reads and changes. */
export interface Sortie {
  readonly day: number;
  readonly flight: Flight;
  readonly ship: Ship;
  readonly workings: Working[];
}

/** What a rock throws off slows by this much a second, so that it stays within reach. */
const SETTLING = 5;

/** Plays one tick. */
export function playFlight(sortie: Sortie, locale: Locale, controls: Controls): FlightEvent[] {
  const { flight, ship } = sortie;
  const from = pointOf(flight.craft);
  const events = steer(flight.craft, controls, locale.radius);
  for (const rock of flight.rocks) drift(rock);
  for (const nugget of flight.nuggets) drift(nugget);
  if (controls.isFiring) events.push(...mine(sortie, locale));
  return [...events, ...scoop(flight, ship, from)];
}

/** Whether a tick with the controls let go would change nothing. */
export function isSettled({ flight, ship }: Sortie): boolean {
  return (
    isAtRest(flight.craft) &&
    flight.rocks.every(isAtRest) &&
    flight.nuggets.every((nugget) => isAtRest(nugget) && !isBeingPulled(flight, nugget, ship))
  );
}

function drift(body: Body): void {
  if (isAtRest(body)) return;
  coast(body);
  body.velocity = movedToward(body.velocity, { x: 0, y: 0 }, SETTLING * TICK_SECONDS);
}

function mine({ flight, ship, workings, day }: Sortie, { system, place }: Locale): FlightEvent[] {
  const rock = rockInSights(flight);
  if (!rock || !wearDown(rock, ship.lenses)) return [];
  // A lode counts as worked from its first ton, so leaving halfway can't yield that ton twice.
  if (rock.lode !== null)
    workings.push({ system: system.n, place: place.id, lode: rock.lode, day });
  const broken = breakUp(flight, rock, system.seed);
  return flight.rocks.length > 0 ? [broken] : [broken, { type: "workedOut" }];
}
