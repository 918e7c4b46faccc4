import tychei from "seedrandom/lib/tychei.js";
import type { Seed } from "./seed.ts";
import { namesOf } from "./tables.ts";

/** The whole numbers from `min` through `max`. */
export interface Range {
  min: number;
  max: number;
}

/** Everything needed to carry on rolling where a set of dice left off. */
export interface DiceState {
  a: number;
  b: number;
  c: number;
  d: number;
}

/** Relative chances by name. A name that is missing or zero never comes up. */
export type Weights<Name extends string> = Readonly<Partial<Record<Name, number>>>;

/** One named stream of random numbers (Tyche-i), the same on every machine. */
export class Dice {
  private constructor(private readonly draw: ReturnType<typeof tychei>) {}

  /** The stream at a path in a universe, such as `wreck/3/loot`. Streams never affect each other. */
  static at(seed: Seed, path: string): Dice {
    return new Dice(tychei(`${seed}/${path}`, { state: true }));
  }

  static resume(state: DiceState): Dice {
    return new Dice(tychei("", { state }));
  }

  state(): DiceState {
    return this.draw.state();
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return this.draw();
  }

  /** Any number from `min` up to, but never, `max`. */
  between(min: number, max: number): number {
    return min + this.draw() * (max - min);
  }

  /** A whole number from `min` through `max`. */
  int(min: number, max: number): number {
    return min + Math.floor(this.draw() * (max - min + 1));
  }

  roll(range: Range): number {
    return this.int(range.min, range.max);
  }

  /** The sum of so many rolls. */
  total(rolls: number, range: Range): number {
    let total = 0;
    for (let rolled = 0; rolled < rolls; rolled++) total += this.roll(range);
    return total;
  }

  chance(probability: number): boolean {
    return this.draw() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    const choice = choices[this.int(0, choices.length - 1)];
    if (choice === undefined) throw new RangeError("nothing to pick from");
    return choice;
  }

  /** Undefined, with nothing drawn, if there are no choices. */
  pickIfAny<T>(choices: readonly T[]): T | undefined {
    return choices.length > 0 ? this.pick(choices) : undefined;
  }

  /** One of `choices`, each as likely as its weight. At least one weight must be positive. */
  pickBy<T>(choices: readonly T[], weightOf: (choice: T) => number): T {
    const total = choices.reduce((sum, choice) => sum + weightOf(choice), 0);
    const mark = this.draw() * total;
    let passed = 0;
    for (const choice of choices) {
      passed += weightOf(choice);
      if (mark < passed) return choice;
    }
    throw new RangeError("nothing to pick from");
  }

  weighted<Name extends string>(weights: Weights<Name>): Name {
    return this.pickBy(namesOf(weights), (name) => weights[name] ?? 0);
  }

  /** A shuffled copy (Fisher-Yates). */
  shuffled<T>(items: readonly T[]): T[] {
    const copy = [...items];
    for (let last = copy.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      const moved = copy[last] as T;
      copy[last] = copy[other] as T;
      copy[other] = moved;
    }
    return copy;
  }
}
