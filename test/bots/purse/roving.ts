/** Getting about by the maps alone: this system's places, and the systems that you have been to. */
import { hasMarket, marketFor } from "../../../src/game/trade/market.ts";
import { planJump } from "../../../src/game/voyage/chart.ts";
import { tankJumps } from "../../../src/game/voyage/ship.ts";
import { placeAt } from "../../../src/game/voyage/spot.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { neighboursOf } from "../../../src/world/space/routes.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { land } from "../captain/flying.ts";
import { buyFuel, doRounds } from "../captain/shopping.ts";
import { flyLeg, placesNear, waitUntil } from "../captain/travelling.ts";
import { takeHelm } from "../captain/walking.ts";

/** How long to sit out when there is nothing to be done. */
const IDLE_DAYS = 5;

export const hasCity = ({ city }) => city !== null;

/** The places of this system that fit, nearest first. */
export function placesHere(voyage, fits) {
  return placesNear(voyage, fits, 0);
}

export function crossTo(captain, to) {
  if (captain.voyage.whereabouts.place !== to.place) flyLeg(captain, { type: "travel", to });
}

export function idle(captain) {
  waitUntil(captain, captain.voyage.day + IDLE_DAYS);
}

/** Lands and deals at the nearest port that it knows of, or at the nearest here that it `prefers`. */
export function putIn(captain, prefers = hasMarket) {
  const { voyage } = captain;
  while (placesHere(voyage, hasMarket).length === 0) headFor(captain, hasMarket);
  crossTo(captain, placesHere(voyage, prefers)[0] ?? placesHere(voyage, hasMarket)[0]);
  land(captain);
  doRounds(captain);
}

/** Goes back to the nearest city that it has seen, as far as it can pay for the fuel. */
export function putInAtCity(captain) {
  const { voyage } = captain;
  while (placesHere(voyage, hasCity).length === 0) {
    if (voyage.ship.fuel < 2 && placesHere(voyage, hasMarket).length > 0) refuel(captain);
    if (voyage.ship.fuel === 0) break;
    headFor(captain, hasCity);
  }
  putIn(captain, hasCity);
}

/** One jump towards the nearest system where it has seen such a place, or a tow if the tank is dry. */
function headFor(captain, fits) {
  const { voyage } = captain;
  takeHelm(captain);
  if (voyage.ship.fuel === 0) return captain.send({ type: "tow" });
  const [{ systems }] = voyage.visited
    .filter((n) => systemOf(voyage.seed, n).places.some(fits))
    .map((n) => planJump(voyage, n).route)
    .sort((a, b) => a.systems.length - b.systems.length);
  captain.send({ type: "jump", system: systems[0] });
}

/** Takes the lane to the system that it has been in least lately, if it has the fuel to come back. */
export function moveOn(captain, lastCalls) {
  const { voyage } = captain;
  if (voyage.ship.fuel < 2) refuel(captain);
  if (voyage.ship.fuel < 2) return idle(captain);
  lastCalls.set(voyage.whereabouts.system, voyage.day);
  const lastCall = (n) => lastCalls.get(n) ?? -1;
  const lanes = neighboursOf(galaxyOf(voyage.seed), voyage.whereabouts.system);
  const [system] = lanes.toSorted((a, b) => lastCall(a) - lastCall(b));
  lastCalls.set(system, voyage.day);
  flyLeg(captain, { type: "jump", system });
}

function refuel(captain) {
  const { voyage } = captain;
  if (!voyage.whereabouts.isLanded || !hasMarket(placeAt(voyage.seed, voyage.whereabouts)))
    putIn(captain);
  const { system, place } = surroundingsOf(voyage);
  const isAffordable = voyage.credits >= marketFor(voyage, system, place).fuel;
  if (isAffordable) buyFuel(captain, tankJumps(voyage.ship));
}
