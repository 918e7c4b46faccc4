import type { Dice, Range } from "../../core/dice.ts";
import { pow } from "../../core/maths.ts";

/** Any number in a range, whole or not. */
export function evenly(dice: Dice, { min, max }: Range): number {
  return dice.between(min, max);
}

/** A number in a range that spans magnitudes: 1 to 10 is as likely as 10 to 100. */
export function byMagnitude(dice: Dice, { min, max }: Range): number {
  return min * pow(max / min, dice.fraction());
}

/** Up to `count` different choices, each drawn as likely as its weight. */
export function several<T>(
  dice: Dice,
  choices: readonly T[],
  count: number,
  weightOf: (choice: T) => number,
): T[] {
  const left = choices.filter((choice) => weightOf(choice) > 0);
  const drawn: T[] = [];
  while (drawn.length < count && left.length > 0) {
    drawn.push(...left.splice(left.indexOf(dice.pickBy(left, weightOf)), 1));
  }
  return drawn;
}
