import type { Dice } from "../../core/dice.ts";

/** `2d4+1`. A plain number has no dice, and `a..b` is one die with a plus. */
export interface Roll {
  count: number;
  sides: number;
  plus: number;
}

export function diceOf(count: number, sides: number, plus = 0): Roll {
  return { count, sides, plus };
}

export function exactly(amount: number): Roll {
  return diceOf(0, 0, amount);
}

export function spanning(min: number, max: number): Roll {
  return diceOf(1, max - min + 1, min - 1);
}

export function rolled(dice: Dice, { count, sides, plus }: Roll): number {
  let total = plus;
  for (let die = 0; die < count && sides > 0; die++) total += dice.int(1, sides);
  return total;
}

/** A pack's dice may come out below 0, but an amount of something never does. */
export function rolledAmount(dice: Dice, roll: Roll): number {
  return Math.max(0, rolled(dice, roll));
}

export function rollText({ count, sides, plus }: Roll): string {
  if (count === 0 || sides === 0) return String(plus);
  if (plus === 0) return `${count}d${sides}`;
  return `${count}d${sides}${plus > 0 ? "+" : ""}${plus}`;
}

export function averageOf({ count, sides, plus }: Roll): number {
  return (sides > 0 ? (count * (sides + 1)) / 2 : 0) + plus;
}

/** The same dice, with more added. */
export function raised(roll: Roll, by: number): Roll {
  return { ...roll, plus: roll.plus + by };
}
