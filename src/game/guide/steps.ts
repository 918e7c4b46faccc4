/** Ticking off the first steps. They go by how things stand, so any order of events will do. */
import { unfoundShops } from "../town/shops.ts";
import { visitOf } from "../town/visit.ts";
import { hasMarket } from "../trade/market.ts";
import { currentStep, STEPS, type Step } from "./progress.ts";
import { hasGoods, type Situation } from "./situation.ts";

/** Brings the steps up to date. True if that has just finished them. */
export function reviewSteps(situation: Situation): boolean {
  const { progress, credits, debt } = situation.voyage;
  if (currentStep(progress) === undefined) return false;
  const balance = credits - debt;
  const hasSold = balance > (progress.balance ?? balance);
  progress.balance = balance;
  progress.steps = hasSold ? [...STEPS] : stepsDone(situation);
  return hasSold;
}

/** A newcomer with something to sell isn't left to search a city for its ore broker. */
export function pointOutBroker({ voyage, setting }: Situation): void {
  if (setting !== "town" || currentStep(voyage.progress) !== "deliver") return;
  const visit = visitOf(voyage);
  const brokers = unfoundShops(visit).filter(({ kind }) => kind === "broker");
  visit.acquaintance.found.push(...brokers.map(({ id }) => id));
}

function stepsDone(situation: Situation): Step[] {
  const { voyage, setting } = situation;
  if (hasGoods(voyage)) return stepsThrough(isAtBuyer(situation) ? "deliver" : "gather");
  const isAway = setting === "wreck" || !voyage.whereabouts.isLanded;
  return isAway || voyage.progress.steps.includes("takeOff") ? ["takeOff"] : [];
}

function stepsThrough(last: Step): Step[] {
  return STEPS.slice(0, STEPS.indexOf(last) + 1);
}

function isAtBuyer({ voyage, setting, place }: Situation): boolean {
  if (setting === "town") return visitOf(voyage).interior?.building.kind === "broker";
  return setting === "dock" && hasMarket(place);
}
