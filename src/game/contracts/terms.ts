/** What a job pays, what it does for your standing, and how long you are given. */

import type { Template } from "../../content/contracts/template.ts";
import { MINE_TERMS } from "../../content/delves.ts";
import { ALL_PEOPLES } from "../../content/peoples.ts";
import { sumOf } from "../../core/numbers.ts";
import type { Seed } from "../../core/seed.ts";
import { hasMarket } from "../trade/market.ts";
import { placeAt } from "../voyage/spot.ts";
import { wayToFuel } from "./distances.ts";
import type { Draft } from "./draft.ts";
import { denOf } from "./objectives.ts";
import { worthOfOrder } from "./orders.ts";
import type { Leg, Plan } from "./plan.ts";
import type { Objective, Shift } from "./state.ts";

/**
 * In credits. Salvage and mining bring in about 90 a day. Safe work pays much less, since several
 * jobs can share a trip and days of travel take seconds to play. A wreck takes minutes, and pays more.
 */
const RATES = { fee: 50, day: 32, idleDay: 16, jump: 40, danger: 75 };
/** An order pays this many times what a market would, besides the rates. */
const ORDER_MARKUP = 1.4;
/** A job that ends far from anywhere pays for the way back to a port. */
const HOMEWARD_DAYS = { crossing: 3, jump: 4 };
const PAY_STEP = 5;

export function payFor(
  seed: Seed,
  template: Template,
  objectives: Objective[],
  plan: Plan,
): number {
  const idleDays = sumOf(plan.legs, (leg) => (leg.type === "wait" ? leg.days : 0));
  const last = (objectives.at(-1) as Objective).at;
  const jumpsHome = wayToFuel(seed, last.system).length;
  const daysHome = hasMarket(placeAt(seed, last))
    ? 0
    : HOMEWARD_DAYS.crossing + HOMEWARD_DAYS.jump * jumpsHome;
  const danger = sumOf(objectives, (each) => denOf(each)?.danger ?? 0);
  const labour =
    RATES.fee +
    RATES.day * (plan.days - idleDays + daysHome) +
    RATES.idleDay * idleDays +
    RATES.jump * (plan.jumps + jumpsHome) +
    RATES.danger * danger;
  const goods = sumOf(objectives, (each) => (each.rule === "supply" ? worthOfOrder(each) : 0));
  const frames = objectives.filter(({ rule }) => rule === "sound").length;
  return labour * template.premium + goods * ORDER_MARKUP + frames * MINE_TERMS.fee;
}

export function roundedPay(credits: number): number {
  return Math.round(credits / PAY_STEP) * PAY_STEP;
}

export function shiftsFor({ seed, dice, people, objectives }: Draft, template: Template): Shift[] {
  const { won, abroad, slight } = template.standing;
  const shifts = [{ people, by: won }];
  const host = objectives
    .map(({ at }) => placeAt(seed, at).people)
    .find((other) => other && other !== people);
  if (host && abroad) shifts.push({ people: host, by: abroad });
  const others = ALL_PEOPLES.filter((other) => other !== people && other !== host);
  if (slight) shifts.push({ people: dice.pick(others), by: -slight });
  return shifts;
}

/** The planned time and some slack, counted from today or from the last day that the world sets. */
export function dueDayFor({ slack }: Template, plan: Plan, today: number): number {
  const allowing = (days: number) => days * slack.share + slack.days;
  const lastDayOf = (leg: Leg) => (leg.type === "work" ? leg.stop.objective.lastDay : null);
  const lastTimed = plan.legs.findLastIndex((leg) => lastDayOf(leg) !== null);
  if (lastTimed < 0) return Math.ceil(today + allowing(plan.days));
  const latest = Math.max(...plan.legs.map((leg) => lastDayOf(leg) ?? 0));
  if (lastTimed === plan.legs.findLastIndex((leg) => leg.type === "work")) return latest;
  return Math.ceil(latest + allowing(sumOf(plan.legs.slice(lastTimed), (leg) => leg.days)));
}
