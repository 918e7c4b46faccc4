/** What a site pays for a depth, and how long that takes. */

import type { Terms } from "../../content/delves.ts";
import { sumOf } from "../../core/numbers.ts";

/** Anyone can walk into the first. */
const FIRST_PAID = 2;

export interface Wage {
  depth: number;
  credits: number;
}

/** One for each depth below `paidTo`, as far as `reached`. */
export function wagesFor({ pay, step, deepest }: Terms, paidTo: number, reached: number): Wage[] {
  const wages: Wage[] = [];
  for (let depth = Math.max(FIRST_PAID, paidTo + 1); depth <= Math.min(reached, deepest); depth++)
    wages.push({ depth, credits: pay + step * (depth - FIRST_PAID) });
  return wages;
}

export function totalWages(wages: readonly Wage[]): number {
  return sumOf(wages, ({ credits }) => credits);
}

/** All that a spell under the ground has earned, before any debt is paid from it. */
export function earningsIn({ wages, bounty }: { wages: readonly Wage[]; bounty: number }): number {
  return bounty + totalWages(wages);
}

/** For a frame to go on from one depth to another. A new one starts from 0. */
export function daysDown({ daysPerDepth }: Terms, from: number, to: number): number {
  return daysPerDepth * Math.max(0, to - from);
}
