/** A character in flight, to be killed. The controls are held steady, so the rules can fly it again. */
import { arrive } from "../../../src/game/flight/arrival.ts";
import { HANDS_OFF } from "../../../src/game/flight/controls.ts";
import { LASER_RANGE } from "../../../src/game/flight/laser.ts";
import { playFlight } from "../../../src/game/flight/play.ts";
import { TICK_SECONDS } from "../../../src/game/flight/state.ts";
import { oreTons } from "../../../src/game/voyage/ship.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { veteran } from "../../e2e/careers.ts";
import { placesWhere } from "../../game/flight/fixture.ts";
import { movesIn, resumed } from "./characters.ts";

export const TICK_MS = 1000 * TICK_SECONDS;

/** Rocks lie this far apart, and are so worn that each breaks before the craft is past it. */
const LANE = { rocks: 20, gap: 18, wear: 0.95 };

/** At rest at the edge of a belt, some of whose rocks are strung out ahead, beyond the laser's reach. */
function beforeALane() {
  const voyage = veteran("Ada");
  const [{ system, place }] = placesWhere(({ type }) => type === "belt", voyage.seed);
  const helm = { system: system.n, place: place.id, isLanded: false, post: { at: "helm" } };
  Object.assign(voyage.whereabouts, helm);
  voyage.visited = [system.n];
  const { locale } = surroundingsOf(voyage);
  voyage.flight = arrive(locale, [], voyage.day);
  const { craft, rocks } = voyage.flight;
  rocks.splice(LANE.rocks);
  Object.assign(craft, { x: -locale.radius, y: 0, heading: 0 });
  for (const [index, rock] of rocks.entries()) {
    const x = craft.x + LASER_RANGE + (index + 1) * LANE.gap;
    Object.assign(rock, { x, y: 0, wear: LANE.wear });
  }
  return { voyage, locale };
}

/** Beyond the scoop's pull, but gathered long before the first rock is reached. */
function looseOreAhead({ x, y }) {
  return { x: x + LANE.gap, y, velocity: { x: 0, y: 0 }, ore: "iron" };
}

/** With the laser on they break the rocks and gather the ore. Without it, they only thrust. */
export async function flying({ isFiring }) {
  const { voyage, locale } = beforeALane();
  if (isFiring) voyage.flight.nuggets.push(looseOreAhead(voyage.flight.craft));
  const subject = await resumed(voyage);
  const { game, load } = subject;
  await game.waitFor("NEARBY");
  if (isFiring) game.hold("space");
  const controls = { ...HANDS_OFF, thrust: 1, isFiring };
  const flightKept = (mostTicks) => {
    const save = load();
    const ticks = movesIn(save, voyage, mostTicks, () => playFlight(voyage, locale, controls));
    return { ticks, tons: oreTons(save.voyage.ship) };
  };
  return { ...subject, setOff: () => game.hold("up"), flightKept };
}
