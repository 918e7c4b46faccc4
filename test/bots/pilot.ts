/** A pilot who flies, stops and mines by the controls alone. Each task gives the events it caused. */
import { ORES } from "../../src/content/ores.ts";
import { distanceBetween } from "../../src/core/geometry.ts";
import { autopilot } from "../../src/game/flight/autopilot.ts";
import { HANDS_OFF } from "../../src/game/flight/controls.ts";
import { LASER_RANGE, rockInSights } from "../../src/game/flight/laser.ts";
import { playFlight } from "../../src/game/flight/play.ts";
import { hasRoom } from "../../src/game/flight/scoop.ts";
import { isAtRest, TICK_SECONDS } from "../../src/game/flight/state.ts";
import { controlsToward } from "../../src/game/flight/steering.ts";
import { oreTons } from "../../src/game/voyage/ship.ts";
import { Lookout } from "./lookout.ts";

const MOST_SECONDS = 1200;
const RAREST_FIRST = [2, 1, 0];

/** The controls for a tick of mining: loose ore first, then the nearest rock, and else a look round. */
function controlsToMine(flight, { rocks, nuggets, unswept }) {
  const { craft } = flight;
  if (nuggets.length > 0) return controlsToward(craft, nearestTo(craft, nuggets), 4);
  if (rocks.length === 0) return controlsToward(craft, nearestTo(craft, unswept), 0);
  const rock = nearestTo(craft, rocks);
  const isFiring =
    distanceBetween(craft, rock) <= LASER_RANGE && rockInSights(flight) !== undefined;
  return { ...controlsToward(craft, rock, LASER_RANGE / 2), isFiring };
}

function nearestTo(craft, things) {
  let [nearest, least] = [undefined, Infinity];
  for (const thing of things) {
    const distance = distanceBetween(craft, thing);
    if (distance < least) [nearest, least] = [thing, distance];
  }
  return nearest;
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
   * Given a kind of ore, it counts and goes after only that, and has to find it by eye. Otherwise it
   * takes the nearest rock, which the autopilot lists however far off it is.
   */
  mine(tons = Number.POSITIVE_INFINITY, kind = undefined) {
    const { ship } = this.sortie;
    const hasEnough = () => (kind ? (ship.ore[kind] ?? 0) : oreTons(ship)) >= tons;
    const lookout = new Lookout(this.locale);
    const survey = kind
      ? (flight) => lookout.survey(flight, (ore) => ore === kind)
      : ({ rocks, nuggets }) => ({ rocks, nuggets, unswept: [] });
    return [...this.work(survey, hasEnough), ...this.stop()];
  }

  /** Fills the hold with the rarest ores that a sweep of the whole place turns up. */
  prospect() {
    const lookout = new Lookout(this.locale);
    const events = RAREST_FIRST.flatMap((rarity) =>
      this.work((flight) => lookout.survey(flight, (ore) => ORES[ore].rarity >= rarity)),
    );
    return [...events, ...this.stop()];
  }

  private work(survey, hasEnough = () => false) {
    let known = {};
    const isDone = (flight) => {
      known = survey(flight);
      const isWorkedOut = Object.values(known).every(({ length }) => length === 0);
      return isWorkedOut || hasEnough() || !hasRoom(this.sortie.ship);
    };
    return this.until(isDone, (flight) => controlsToMine(flight, known));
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
