/** Whole numbers, dice and chances, each within bounds. */
import { diceOf, exactly, type Roll, rollText, spanning } from "../../../content/vault/rolls.ts";
import { quoted } from "../../../core/guesses.ts";
import { grouped } from "../../../core/words.ts";
import { type Argument, single } from "./arguments.ts";

const MOST_DICE = 100;
const FINEST_FRACTION = 1000;

const WHOLE = /^[+-]?\d+$/;
const DICE = /^(\d*)d(\d+)([+-]\d+)?$/i;
const SPAN = /^([+-]?\d+)\.\.([+-]?\d+)$/;
const PERCENTAGE = /^(\d+(?:\.\d+)?)%$/;
const FRACTION = /^(\d+)\/(\d+)$/;

export function whole(min: number, max: number, shape = "N"): Argument<number> {
  return single(shape, (token, { faults }) => {
    const advice = `${shape} is a whole number ${bounds(min, max)}.`;
    if (!WHOLE.test(token.text)) {
      return faults.add(token, `${quoted(token.text)} is not a whole number.`, advice);
    }
    const value = numberOf(token.text);
    if (value >= min && value <= max) return value;
    return faults.add(token, `${quoted(token.text)} is out of range.`, advice);
  });
}

/** Whatever is rolled must lie from `min` through `max`. */
export function dice(min: number, max: number, shape = "DICE"): Argument<Roll> {
  return single(shape, (token, { faults }) => {
    const refuse = (problem: string, advice: string) =>
      faults.add(token, `${quoted(token.text)} ${problem}.`, advice);
    const roll = rollOf(token.text);
    if (!roll) return refuse("is not dice", `Write ${shape} like 2d4, 2d4+1, 3 or 4..11.`);
    if (roll.count > MOST_DICE) return refuse("is too many dice", `The most is ${MOST_DICE}.`);
    const isWithin = leastOf(roll) >= min && mostOf(roll) <= max;
    return isWithin ? roll : refuse("is out of range", `${shape} must roll ${bounds(min, max)}.`);
  });
}

export const CHANCE: Argument<number> = single("CHANCE", (token, { faults }) => {
  const chance = chanceOf(token.text);
  if (chance >= 0 && chance <= 1) return chance;
  const advice = "Write one from 0% to 100%, or like 1/3.";
  return faults.add(token, `${quoted(token.text)} is not a chance.`, advice);
});

export function leastOf({ count, plus }: Roll): number {
  return count + plus;
}

function mostOf({ count, sides, plus }: Roll): number {
  return count * sides + plus;
}

/** As a pack would write it. */
export function diceText(roll: Roll): string {
  const isSpan = roll.count === 1 && roll.plus !== 0;
  return isSpan ? `${leastOf(roll)}..${mostOf(roll)}` : rollText(roll);
}

/** As a pack would write it: a percentage, unless a fraction is more exact. */
export function chanceText(chance: number): string {
  const percentage = `${Math.round(chance * 100)}%`;
  if (chanceOf(percentage) === chance) return percentage;
  for (let parts = 2; parts <= FINEST_FRACTION; parts++) {
    const share = Math.round(chance * parts);
    if (share / parts === chance) return `${share}/${parts}`;
  }
  return percentage;
}

function rollOf(text: string): Roll | undefined {
  if (WHOLE.test(text)) return exactly(numberOf(text));
  const [, from, to] = SPAN.exec(text) ?? [];
  if (from && to) {
    return numberOf(from) <= numberOf(to) ? spanning(numberOf(from), numberOf(to)) : undefined;
  }
  const [, count, sides = "0", plus = "0"] = DICE.exec(text) ?? [];
  const roll = diceOf(numberOf(count || "1"), numberOf(sides), numberOf(plus));
  return roll.count > 0 && roll.sides > 0 ? roll : undefined;
}

/** NaN if it is none. */
function chanceOf(text: string): number {
  if (text === "0") return 0;
  const [, share, parts] = FRACTION.exec(text) ?? [];
  return share ? Number(share) / Number(parts) : Number(PERCENTAGE.exec(text)?.[1]) / 100;
}

/** Never minus zero, which JSON would not keep. */
function numberOf(text: string): number {
  return Number(text) || 0;
}

function bounds(min: number, max: number): string {
  return `from ${grouped(min)} to ${grouped(max)}`;
}
