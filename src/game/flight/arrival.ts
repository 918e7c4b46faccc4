/** Coming to a place, and what is left there of the rocks that you have worked. */
import { wrapIndex } from "../../core/numbers.ts";
import { angleOf, times } from "../../core/vectors.ts";
import type { Locale } from "../../world/space/locale.ts";
import type { Craft, Flight, Working } from "./state.ts";

/** Each lode takes its own time within these, so that a place fills up again by degrees. */
const RECOVERY_DAYS = { least: 21, most: 42, stagger: 5 };

export function arrive(locale: Locale, workings: Working[], day: number): Flight {
  const gone = workedLodes(locale, unrecovered(workings, day));
  const rocks = rocksOf(locale).filter(({ lode }) => !gone.has(lode));
  return { craft: atEntry(locale), rocks, nuggets: [] };
}

/** After days spent at one place: puts back what has recovered, and returns the other workings. */
export function recover(flight: Flight, locale: Locale, workings: Working[]): Working[] {
  const left = unrecovered(workings, locale.day);
  const [before, now] = [workedLodes(locale, workings), workedLodes(locale, left)];
  flight.rocks.push(...rocksOf(locale).filter(({ lode }) => before.has(lode) && !now.has(lode)));
  return left;
}

/** Puts the craft clear of the port, at rest. */
export function liftOff(flight: Flight, locale: Locale): void {
  flight.craft = atEntry(locale);
}

export function halt({ craft }: Flight): void {
  craft.velocity = { x: 0, y: 0 };
}

/** The workings that have yet to recover. */
export function unrecovered(workings: Working[], day: number): Working[] {
  return workings.filter((each) => day < each.day + daysToRecover(each.lode));
}

function daysToRecover(lode: number): number {
  const { least, most, stagger } = RECOVERY_DAYS;
  return least + wrapIndex(lode * stagger, most - least + 1);
}

function workedLodes({ system, place }: Locale, workings: Working[]): Set<number> {
  const here = workings.filter((each) => each.system === system.n && each.place === place.id);
  return new Set(here.map(({ lode }) => lode));
}

function rocksOf({ lodes }: Locale) {
  return lodes.map((each, lode) => ({ ...each, velocity: { x: 0, y: 0 }, wear: 0, lode }));
}

function atEntry({ entry }: Locale): Craft {
  return { ...entry, velocity: { x: 0, y: 0 }, heading: angleOf(times(entry, -1)) };
}
