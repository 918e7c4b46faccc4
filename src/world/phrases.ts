import { capitalised, counted, grouped } from "../core/words.ts";
import { DAYS_PER_YEAR } from "./space/orbit.ts";

/** Words for the gaps in lines. One that is missing has nothing true to put in it. */
export type Facts = Readonly<Record<string, string | undefined>>;

const GAP = /\{(\w+)\}/g;
const SENTENCE_START = /(?<=^|[.?!] )[a-z]/g;
const NUMBER_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");
/** A longer spell than this is given in years. */
const MOST_DAYS = 2000;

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
