/** Names, amounts and bearings as someone would say them, and lines with them put in. */
import type { Point } from "../../../core/geometry.ts";
import { capitalised, counted, grouped } from "../../../core/words.ts";
import { DAYS_PER_YEAR } from "../../space/orbit.ts";

/** Words for the gaps in lines. One that is missing has nothing true to put in it. */
export type Facts = Readonly<Record<string, string | undefined>>;

const GAP = /\{(\w+)\}/g;
const SENTENCE_START = /(?<=^|[.?!] )[a-z]/g;
const NUMBER_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");
/** A longer spell than this is given in years. */
const MOST_DAYS = 2000;
/** A cell is a metre wide, and twice as tall. */
const CELL_HEIGHT_M = 2;
/** The tangent of 22.5°, where one point of the compass gives way to the next. */
const HALF_POINT = Math.SQRT2 - 1;
const FEW_STEPS_M = 12;
const FAR_M = 150;

export function canFill(line: string, facts: Facts): boolean {
  return [...line.matchAll(GAP)].every(([, gap = ""]) => facts[gap] !== undefined);
}

export function filled(line: string, facts: Facts): string {
  const text = line.replace(GAP, (written, gap: string) => facts[gap] ?? written);
  return text.replace(SENTENCE_START, capitalised);
}

/** A name in the middle of a sentence: "the Dregs", "Soot Row". */
export function spoken(name: string): string {
  return name.replace(/^The /, "the ");
}

/** A landmark or a ship takes an article unless it has an owner: "the Korr Minster", "Pip's Bangs". */
export function definite(name: string): string {
  return /^The |'s\b|&/.test(name) ? spoken(name) : `the ${name}`;
}

/** "three gates", "40 days". */
export function spelt(amount: number, noun: string): string {
  const count = Math.round(amount);
  return counted(count, noun).replace(/^\S+/, (digits) => NUMBER_WORDS[count] ?? digits);
}

export function duration(days: number): string {
  return days <= MOST_DAYS ? spelt(days, "day") : spelt(days / DAYS_PER_YEAR, "standard year");
}

/** "31 degrees", "twelve degrees below". */
export function degrees(celsius: number): string {
  const whole = Math.round(celsius);
  if (whole === 0) return "zero";
  return spelt(Math.abs(whole), "degree") + (whole < 0 ? " below" : "");
}

/** "1,800", "2.3 million". */
export function headcount(people: number): string {
  if (people >= 1e9) return `${people / 1e9} billion`;
  return people >= 1e6 ? `${people / 1e6} million` : grouped(people);
}

/** How one cell lies from another, as the map shows it: "north-east", and how many metres off. */
export function bearing(from: Point, to: Point): { way: string; metres: number } {
  const east = to.x - from.x;
  const south = (to.y - from.y) * CELL_HEIGHT_M;
  const points: string[] = [];
  if (Math.abs(south) >= Math.abs(east) * HALF_POINT) points.push(south > 0 ? "south" : "north");
  if (Math.abs(east) > Math.abs(south) * HALF_POINT) points.push(east > 0 ? "east" : "west");
  return { way: points.join("-"), metres: Math.sqrt(east * east + south * south) };
}

export function roughly(metres: number): string {
  if (metres < FEW_STEPS_M) return "a few steps";
  const step = metres < FAR_M ? 10 : 50;
  return `about ${Math.round(metres / step) * step} metres`;
}
