/** A pilot who flies, stops and mines by the controls alone. Each task gives the events it caused. */
import { distanceBetween } from "../../src/core/geometry.ts";
import { HANDS_OFF } from "../../src/game/flight/controls.ts";
import { LASER_RANGE, rockInSights } from "../../src/game/flight/laser.ts";
import { playFlight } from "../../src/game/flight/play.ts";
import { hasRoom } from "../../src/game/flight/scoop.ts";
import { isAtRest, TICK_SECONDS } from "../../src/game/flight/state.ts";
import { controlsToward } from "../../src/game/flight/steering.ts";
import { oreTons } from "../../src/game/voyage/ship.ts";

const MOST_SECONDS = 1200;

/** The controls for a tick of mining: loose ore first, and then the nearest rock. */
function controlsToMine(flight) {
  const { craft, rocks, nuggets } = flight;
  const nearest = (things) =>
    things.toSorted((a, b) => distanceBetween(craft, a) - distanceBetween(craft, b))[0];
  if (nuggets.length > 0) return controlsToward(craft, nearest(nuggets), 4);
  const controls = controlsToward(craft, nearest(rocks), LASER_RANGE / 2);
  return { ...controls, isFiring: rockInSights(flight) !== undefined };
}

export class Pilot {
  seconds = 0;

  /** A voyage will do for `sortie`. Make a new pilot for each place. */
  constructor(
    private readonly sortie,
    private readonly locale,
  ) {}

  /** Ends at rest, within `reach` of the point. The world or station is at 0, 0. */
  flyTo(point, reach = 6) {
    const isThere = ({ craft }) => isAtRest(craft) && distanceBetween(craft, point) <= reach;
    return this.until(isThere, ({ craft }) => controlsToward(craft, point, reach));
  }

  stop() {
    return this.until(
      ({ craft }) => isAtRest(craft),
      () => ({ ...HANDS_OFF, isBraking: true }),
    );
  }

  /** Mines until the hold has `tons` in it, or is full, or there is nothing left; and then stops. */
  mine(tons = Number.POSITIVE_INFINITY) {
    const { ship } = this.sortie;
    const isDone = ({ rocks, nuggets }) =>
      oreTons(ship) >= tons || !hasRoom(ship) || rocks.length + nuggets.length === 0;
    return [...this.until(isDone, controlsToMine), ...this.stop()];
  }

  private until(isDone, controlsFor) {
    const events = [];
    const deadline = this.seconds + MOST_SECONDS;
    while (!isDone(this.sortie.flight)) {
      if (this.seconds > deadline) throw new Error(`The pilot gave up waiting for ${isDone}`);
      events.push(...playFlight(this.sortie, this.locale, controlsFor(this.sortie.flight)));
      this.seconds += TICK_SECONDS;
    }
    return events;
  }
}
