/**
 * Ways to make a living, by what a player can see. Each makes one trip: out from a port, and back to
 * one with the work done and paid for. That is a full hold, a wreck (or all those of a system), or
 * the contracts taken at one call. Time spent finding work belongs to the trip.
 */

import { boardsAt } from "../../../src/game/contracts/notices.ts";
import { offersAt } from "../../../src/game/contracts/offers.ts";
import { isWorthTaking } from "../../../src/game/crawl/destinations.ts";
import { gramsOf, LOCKER_LIMIT_GRAMS } from "../../../src/game/items/gear.ts";
import { placeAt } from "../../../src/game/voyage/spot.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { beaconsInSystem, knownWreck } from "../../../src/game/voyage/wrecks.ts";
import { dailyPay } from "../captain/careers.ts";
import { carryOut, readBoards, take } from "../captain/contracts.ts";
import { delve } from "../captain/delving.ts";
import { mine } from "../captain/flying.ts";
import { takeHelm } from "../captain/walking.ts";
import { crossTo, hasCity, idle, moveOn, placesHere, putIn, putInAtCity } from "./roving.ts";

/** It goes back aboard for what it couldn't carry, unless it came out worse hurt than this. */
const SCRATCHES = 10;
const MOST_BOARDINGS = 3;
const ROOM_FOR_A_WRECK = 130_000;
/** Each spell this long without a wreck makes it bolder. */
const LEAN_DAYS = 60;

const isBelt = ({ type }) => type === "belt";

export const LIVINGS = { mining, prospecting, salvage, scouring, contracts };

/** Whatever rock is nearest, in the belt at home. */
function mining(captain) {
  crossTo(captain, placesHere(captain.voyage, isBelt)[0]);
  mine(captain);
  putIn(captain);
}

/** The dearest ores in each belt that it comes to, until it finds a rubble field to stay in. */
function prospecting(captain, { lastCalls, trips }) {
  const { voyage } = captain;
  if (trips > 0 && surroundingsOf(voyage).system.kind !== "rubble-field")
    moveOn(captain, lastCalls);
  crossTo(captain, placesHere(voyage, isBelt)[0]);
  takeHelm(captain);
  captain.fly((pilot) => pilot.prospect());
  putIn(captain);
}

/** The nearest wreck that it dares to board, in this system or the next that has one. */
function salvage(captain, career) {
  stripWrecks(captain, career, 1);
}

/** Every wreck of a system, before it sells anything. */
function scouring(captain, career) {
  stripWrecks(captain, career, Infinity);
}

function stripWrecks(captain, { lastCalls, mostDanger }, most) {
  const { voyage } = captain;
  const since = voyage.day;
  const next = () => nextWreck(voyage, mostDanger + Math.floor((voyage.day - since) / LEAN_DAYS));
  while (!next()) moveOn(captain, lastCalls);
  for (let count = 0; count < most && next() && (count === 0 || !isLaden(voyage)); count++) {
    const wreck = next();
    crossTo(captain, wreck);
    strip(captain, wreck.id);
  }
  sellUp(captain);
}

/** Only a city buys arms and artifacts, so it goes out of its way to one before the lockers fill. */
function sellUp(captain) {
  putIn(captain, hasCity);
  if (gramsOf(captain.voyage.lockers) > LOCKER_LIMIT_GRAMS / 3) putInAtCity(captain);
}

function isLaden({ lockers }) {
  return gramsOf(lockers) > LOCKER_LIMIT_GRAMS - ROOM_FOR_A_WRECK;
}

function nextWreck(voyage, mostDanger) {
  const beacons = beaconsInSystem(voyage).filter(
    ({ id, danger, lastDay }) =>
      danger <= mostDanger && voyage.day <= lastDay && !knownWreck(voyage, id),
  );
  if (beacons.length === 0) return undefined;
  return placesHere(voyage, () => true).flatMap((spot) =>
    beacons.filter(({ place }) => place === spot.place),
  )[0];
}

function strip(captain, id) {
  const { voyage } = captain;
  for (let boardings = 0; boardings < MOST_BOARDINGS; boardings++) {
    const { boarding, wounds, gained } = delve(captain, id);
    const left = knownWreck(voyage, id).remains.lastSeen.piles.flatMap(({ stacks }) => stacks);
    const isSafe = boarding.ending === "left" && wounds <= SCRATCHES;
    if (!isSafe || gained.length === 0 || !left.some((each) => isWorthTaking(voyage, each))) return;
  }
}

/** The best pay for its days, and whatever is on the way. Soundings are another game, and left out. */
function contracts(captain, { mostDanger }) {
  const { voyage } = captain;
  const suits = ({ den, rule }) => rule !== "sound" && (den?.danger ?? 0) <= mostDanger;
  const offersHere = () => {
    captain.readBoards(boardsAt(placeAt(voyage.seed, voyage.whereabouts)).length);
    return readBoards(captain)
      .filter(({ contract }) => contract.objectives.every(suits))
      .sort((a, b) => dailyPay(b) - dailyPay(a));
  };
  let offers = offersHere();
  for (; offers.length === 0; offers = offersHere()) idle(captain);
  take(captain, offers[0]);
  for (const { contract } of offers.slice(1)) {
    const offer = offersAt(voyage, contract.board).find((each) => each.contract.id === contract.id);
    if (offer?.isOnMyWay && !offer.obstacle) take(captain, offer);
  }
  carryOut(captain, { mayRunShort: true });
  sellUp(captain);
}
