/** A pilot who flies, stops and mines by the controls alone. Each task gives the events it caused. */
import { distanceBetween } from "../../src/core/geometry.ts";
import { autopilot } from "../../src/game/flight/autopilot.ts";
import { HANDS_OFF } from "../../src/game/flight/controls.ts";
import { LASER_RANGE, rockInSights } from "../../src/game/flight/laser.ts";
import { playFlight } from "../../src/game/flight/play.ts";
import { hasRoom } from "../../src/game/flight/scoop.ts";
import { isAtRest, TICK_SECONDS } from "../../src/game/flight/state.ts";
import { controlsToward } from "../../src/game/flight/steering.ts";
import { oreTons } from "../../src/game/voyage/ship.ts";

const MOST_SECONDS = 1200;

/** The controls for a tick of mining: loose ore first, and then the nearest rock. */
function controlsToMine(flight, isWanted) {
  const { craft } = flight;
  const [rocks, nuggets] = [flight.rocks.filter(isWanted), flight.nuggets.filter(isWanted)];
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
    private readonly afterEach = (_controls, _events) => {},
  ) {}

  /** Leaves the controls to the autopilot until it is there. */
  engage(destination) {
    const controlsFor = ({ craft }) => autopilot(craft, destination);
    return this.until((flight) => !controlsFor(flight), controlsFor);
  }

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

  /**
   * Mines until the hold has `tons` in it, or is full, or there is nothing left; and then stops.
   * Given a kind of ore, it counts and goes after only that.
   */
  mine(tons = Number.POSITIVE_INFINITY, kind = undefined) {
    const isWanted = ({ ore }) => !kind || ore === kind;
    const isDone = ({ rocks, nuggets }) => {
      const { ship } = this.sortie;
      const held = kind ? (ship.ore[kind] ?? 0) : oreTons(ship);
      return held >= tons || !hasRoom(ship) || !(rocks.some(isWanted) || nuggets.some(isWanted));
    };
    return [...this.until(isDone, (flight) => controlsToMine(flight, isWanted)), ...this.stop()];
  }

  private until(isDone, controlsFor) {
    const events = [];
    const deadline = this.seconds + MOST_SECONDS;
    while (!isDone(this.sortie.flight)) {
      if (this.seconds > deadline) throw new Error(`The pilot gave up waiting for ${isDone}`);
      const controls = controlsFor(this.sortie.flight);
      const caused = playFlight(this.sortie, this.locale, controls);
      events.push(...caused);
      this.afterEach(controls, caused);
      this.seconds += TICK_SECONDS;
    }
    return events;
  }
}
