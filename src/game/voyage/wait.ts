/** Letting days go by in one place: in a paid berth at a port, and for nothing anywhere else. */
import { Dice } from "../../core/dice.ts";
import { samePoint } from "../../core/geometry.ts";
import { birthSignOf } from "../../world/sky/birth.ts";
import { halt, recover } from "../flight/arrival.ts";
import { postOnLanding, visitOf } from "../town/visit.ts";
import { forgetOldRacks } from "../trade/armourer/rack.ts";
import { hasMarket } from "../trade/market.ts";
import { payOrOwe } from "../trade/purse.ts";
import { refuse, type VoyageEvent } from "./commands.ts";
import { bearingsOf, surroundingsOf } from "./surroundings.ts";
import type { Voyage } from "./voyage.ts";
import { leaveWrecksBehind } from "./wrecks.ts";

export interface Berth {
  /** For each day that is begun. */
  rate: number;
  days: number;
  /** What your birth sign takes off. */
  discount: number;
  fee: number;
}

export interface WaitPlan {
  days: number;
  /** There is none to pay for away from a port. */
  berth: Berth | undefined;
  refusal: "alreadyPast" | "tooLongToHold" | "tooLongToBerth" | undefined;
}

/** The most days that can go by in one step. */
export const LONGEST_WAIT = { berthed: 365, holding: 10 };

const BERTH_RATE = { city: { min: 2, max: 4 }, station: { min: 3, max: 5 } };
/** Three days that rounding has made a hair longer are still three. */
const HAIR = 1e-6;

/** Landed at a city, or docked at a station. */
export function isInPort(voyage: Voyage): boolean {
  return voyage.whereabouts.isLanded && hasMarket(bearingsOf(voyage).place);
}

/** The last moment that you could wait for, from here. */
export function latestWait(voyage: Voyage): number {
  return voyage.day + (isInPort(voyage) ? LONGEST_WAIT.berthed : LONGEST_WAIT.holding);
}

/** As near to `until` as can be waited for. A time that has come already becomes tomorrow. */
export function nearestWait(voyage: Voyage, until: number): number {
  if (until <= voyage.day) return Math.floor(voyage.day) + 1;
  const latest = latestWait(voyage);
  return until > latest ? Math.floor(latest) : until;
}

export function planWait(voyage: Voyage, until: number): WaitPlan {
  const days = until - voyage.day;
  const berth = isInPort(voyage) ? berthFor(voyage, days) : undefined;
  if (!(days > 0)) return { days, berth, refusal: "alreadyPast" };
  const ifTooLong = berth ? "tooLongToBerth" : "tooLongToHold";
  return { days, berth, refusal: until > latestWait(voyage) ? ifTooLong : undefined };
}

/** What you can't pay of the fee, you owe. */
export function wait(voyage: Voyage, until: number): VoyageEvent[] {
  const { days, berth, refusal } = planWait(voyage, until);
  if (refusal) return refuse(refusal);
  const fee = berth?.fee ?? 0;
  const owed = payOrOwe(voyage, fee);
  stayUntil(voyage, until);
  return [{ type: "waited", days, until, paid: fee - owed, owed }];
}

function berthFor(voyage: Voyage, wanted: number): Berth {
  const { seed, captain } = voyage;
  const { system, place } = bearingsOf(voyage);
  const dice = Dice.at(seed, `system/${system.n}/${place.id}/price/berth`);
  const rate = dice.roll(place.city ? BERTH_RATE.city : BERTH_RATE.station);
  const days = Math.max(1, Math.ceil(wanted - HAIR));
  const discount = Math.floor(rate * days * birthSignOf(seed, captain).boons.berth);
  return { rate, days, discount, fee: rate * days - discount };
}

/** Brings what is saved of the place up to that day. The rest is made from the calendar. */
export function stayUntil(voyage: Voyage, day: number): void {
  const { whereabouts, flight } = voyage;
  voyage.day = day;
  // A wreck whose beacon has failed stays only for a ship that holds station by it.
  if (whereabouts.isLanded) {
    Object.assign(whereabouts, { departed: day, arrived: day });
    leaveWrecksBehind(voyage, day);
  }
  halt(flight);
  voyage.workings = recover(flight, surroundingsOf(voyage).locale, voyage.workings);
  forgetOldRacks(voyage);
  renewStay(voyage);
}

/** The streets are as a newcomer would find them, but for what you have put down. */
function renewStay(voyage: Voyage): void {
  const { stay, whereabouts } = voyage;
  if (!stay) return;
  const { system, place } = bearingsOf(voyage);
  const post = postOnLanding(system, place);
  const fresh = visitOf({ ...voyage, stay: null, whereabouts: { ...whereabouts, post } }).stay;
  const you = whereabouts.post;
  const crowd = fresh.crowd.filter((passer) => you.at !== "town" || !samePoint(passer, you));
  voyage.stay = { ...fresh, crowd, floors: stay.floors };
}
