/** A career that goes from city to city until it has completed one contract of every kind. */
import { ALL_TEMPLATES } from "../../../src/content/contracts/templates.ts";
import { isWelcomeAtPalace } from "../../../src/game/contracts/standing.ts";
import { dailyPay, doContracts, putIn, putInNear } from "./careers.ts";
import { nearestPlaces } from "./travelling.ts";

const MOST_CALLS = 300;
/** A city seems this many days further off for each time that it has been tried. */
const STALE_DAYS = 6;
/** With less than this, any work is welcome. */
const EASY_CREDITS = 600;
/** More than any work pays in a day. */
const NOVELTY = 10_000;

export function completeEveryTemplate(captain) {
  const { voyage } = captain;
  const { people } = voyage.captain;
  const done = new Set();
  const calls = new Map();
  const isDone = (template) => done.has(template);
  const rate = (offer) => {
    if (!isDone(offer.contract.template)) return NOVELTY + 1 / offer.plan.days;
    const isNeedy = voyage.credits < EASY_CREDITS || !isWelcomeAtPalace(voyage, people);
    return isNeedy ? dailyPay(offer) : 0;
  };
  for (let call = 0; !ALL_TEMPLATES.every(isDone); call++) {
    if (call > MOST_CALLS)
      throw new Error(`never did ${ALL_TEMPLATES.filter((each) => !isDone(each))}`);
    callAtNextCity(captain, (place) => place.city && place.people === people, calls);
    doContracts(captain, rate, false);
    for (const { contract, outcome } of voyage.ledger.closed)
      if (outcome === "completed") done.add(contract.template);
  }
}

function callAtNextCity(captain, fits, calls) {
  const keyOf = ({ system, place }) => `${system}/${place}`;
  const distanceOf = (spot) => spot.days + STALE_DAYS * (calls.get(keyOf(spot)) ?? 0);
  const cities = nearestPlaces(captain.voyage, fits, 2);
  const [city] = cities.sort((a, b) => distanceOf(a) - distanceOf(b));
  if (!city) return putInNear(captain);
  calls.set(keyOf(city), (calls.get(keyOf(city)) ?? 0) + 1);
  putIn(captain, city);
}
