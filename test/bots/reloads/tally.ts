/** Decides when to reload, and counts the reloads in each mode of play. */
import { deepStrictEqual } from "node:assert";
import { Dice } from "../../../src/core/dice.ts";

/** The most commands from one reload to the next: many where commands come in thousands. */
// biome-ignore format: a table
export const LONGEST_GAPS = {
  travel: 4, aboard: 20, flight: 100, mining: 600, city: 100, indoors: 10, shops: 2,
  wreck: 80, ruin: 80, "ruin alone": 60, mines: 80, doom: 80, downfall: 80,
  "frame in a mine": 80, "frame in doom": 80, "frame in downfall": 80,
};

export class Tally {
  readonly counts = Object.fromEntries(Object.keys(LONGEST_GAPS).map((mode) => [mode, 0]));
  private readonly gaps = {};
  private readonly dice: Dice;

  constructor(seed: string) {
    this.dice = Dice.at(seed, "bot/reloads");
  }

  /** Call after each command. */
  isDue(mode: string): boolean {
    this.gaps[mode] ??= this.dice.int(1, LONGEST_GAPS[mode]);
    if (--this.gaps[mode] > 0) return false;
    this.gaps[mode] = undefined;
    this.counts[mode]++;
    return true;
  }
}

/** As plain data, in which a missing field and an undefined one are alike. */
export function assertSame(twin, original, what: string) {
  const [actual, expected] = [JSON.stringify(twin), JSON.stringify(original)];
  if (actual === expected) return;
  try {
    deepStrictEqual(JSON.parse(actual), JSON.parse(expected));
  } catch (error) {
    throw new Error(`${what} differ after a reload: ${error.message}`);
  }
}
