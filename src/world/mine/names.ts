import { MINE_NAME_FORMS, MINE_NAME_PARTS } from "../../content/mines/names.ts";
import { Dice } from "../../core/dice.ts";
import { randomSeed } from "../../core/seed.ts";
import { isDecent } from "../names/decency.ts";
import { asksForRandom, MineError, parseMineName } from "./mine.ts";

/** Where two parts would run together badly: "Brimmaw", "Ashhead". */
const CLUMSY = /(mm|hh|ww|[a-z]{14})/;

/** A name that sounds like a mine's, in its one spelling. */
export function randomMineName(dice: Dice): string {
  for (;;) {
    const name = dice
      .weighted(MINE_NAME_FORMS)
      .replace(/\{(\w+)\}/g, (_, part: string) => dice.pick(MINE_NAME_PARTS[part] ?? []));
    if (isDecent(name) && !CLUMSY.test(name)) return parseMineName(name);
  }
}

/** The name that was typed; or, for "random", one that nobody chose. */
export function chosenMineName(typed: string): string {
  if (!asksForRandom(typed)) return parseMineName(typed);
  return randomMineName(Dice.at(randomSeed(), "mine/name"));
}

/** Everyone's mine on a UTC date, given as "2026-12-25". It holds the date, so it never comes again. */
export function dailyMineName(date: string): string {
  if (!/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(date)) {
    throw new MineError("a daily mine takes a date in the form 2026-12-25");
  }
  return `${randomMineName(Dice.at(date, "mine/daily"))} ${date}`;
}
