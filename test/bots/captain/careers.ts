/** Ways to make a living. Each call is one outing, and the caller says when to stop. */
import { sumOf } from "../../../src/core/numbers.ts";
import { offersAt } from "../../../src/game/contracts/offers.ts";
import { hasMarket } from "../../../src/game/trade/market.ts";
import { placeAt } from "../../../src/game/voyage/spot.ts";
import { carryOut, readBoards, take } from "./contracts.ts";
import { land } from "./flying.ts";
import { doRounds } from "./shopping.ts";
import { goTo, nearestPlaces, waitUntil } from "./travelling.ts";

/** How long to sit out when there is nothing to be done. */
const IDLE_DAYS = 3;

const hasCity = ({ city }) => city !== null;

export function putIn(captain, at) {
  goTo(captain, at);
  land(captain);
  doRounds(captain);
}

/** At the nearest port that fits, or failing that at any. */
export function putInNear(captain, fits = hasMarket) {
  const { voyage } = captain;
  const [port] = nearestPlaces(voyage, fits);
  putIn(captain, port ?? nearestPlaces(voyage, hasMarket)[0]);
}

/** What an offer clears for each day that it adds. */
export function dailyPay({ contract, plan, extraDays }) {
  return (contract.pay - plan.fuelCredits) / Math.max(1, extraDays);
}

/**
 * From the port where you are, does the offer that `rate` puts highest, and with `isSharing`
 * whatever else is on its way. If none rates above 0, it sits out a few days.
 */
export function doContracts(captain, rate = dailyPay, isSharing = true) {
  const { voyage } = captain;
  const offers = readBoards(captain).filter((offer) => rate(offer) > 0);
  const [best] = offers.sort((a, b) => rate(b) - rate(a));
  if (!best) return waitUntil(captain, voyage.day + IDLE_DAYS);
  take(captain, best);
  for (const { contract } of isSharing ? offers : []) {
    const offer = offersAt(voyage, contract.board).find((each) => each.contract.id === contract.id);
    if (offer?.isOnMyWay && !offer.obstacle) take(captain, offer);
  }
  carryOut(captain);
}

export function contractOuting(captain) {
  putInNear(captain);
  doContracts(captain);
}

/** Works a people's boards for whatever raises its opinion soonest. */
export function courtOuting(captain, people) {
  const gainOf = ({ shifts }) => sumOf(shifts, (shift) => (shift.people === people ? shift.by : 0));
  putInNear(captain, (place) => hasCity(place) && place.people === people);
  const { seed, whereabouts } = captain.voyage;
  if (placeAt(seed, whereabouts).people !== people) return doContracts(captain);
  doContracts(captain, ({ contract, plan }) => gainOf(contract) / Math.max(1, plan.days));
}
