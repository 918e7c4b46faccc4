import { Dice } from "../../core/dice.ts";
import type { Steps } from "../../core/gradual.ts";
import { clamp } from "../../core/numbers.ts";
import type { StarSystem } from "../space/types.ts";
import { prepareSkyEvents, skyEvents } from "./events.ts";
import type { SkyEvent } from "./types.ts";

/** Whole days, from the start of the first to the end of the last. */
export interface Days {
  firstDay: number;
  lastDay: number;
}

/** Whether any moment from `fromDay` through `toDay` falls on those days. */
export function covers({ firstDay, lastDay }: Days, fromDay: number, toDay: number): boolean {
  return firstDay <= toDay && Math.floor(fromDay) <= lastDay;
}

/** A system's days cut into equal rounds, out of step with those of any other name or system. */
export class Rounds {
  private readonly offset: number;

  constructor(
    private readonly system: StarSystem,
    name: string,
    private readonly length: number,
  ) {
    this.offset = Dice.at(system.seed, `system/${system.n}/rounds/${name}`).int(0, length - 1);
  }

  /** The numbers of the rounds from one day's through another's. */
  spanning(fromDay: number, toDay: number): number[] {
    const first = this.roundOf(fromDay);
    return Array.from({ length: this.roundOf(toDay) - first + 1 }, (_, index) => first + index);
  }

  /** Those nearest its middle come first: choosing them keeps the rounds' choices evenly spaced. */
  eventsOf(round: number): SkyEvent[] {
    const start = this.startOf(round);
    const offMiddle = ({ day }: SkyEvent) => Math.abs(day - start - this.length / 2);
    return skyEvents(this.system, Math.max(0, start), start + this.length)
      .filter(({ day }) => this.roundOf(day) === round)
      .sort((a, b) => offMiddle(a) - offMiddle(b));
  }

  /** Work ahead for `eventsOf` the round that a day is in. */
  prepareEvents(day: number): Steps {
    const start = this.startOf(this.roundOf(day));
    return prepareSkyEvents(this.system, Math.max(0, start), start + this.length);
  }

  /** `count` days around a moment, moved if need be to lie within its round. */
  around(day: number, count: number): Days {
    const start = this.startOf(this.roundOf(day));
    const centred = Math.floor(day) - Math.floor(count / 2);
    const firstDay = clamp(centred, start, start + this.length - count);
    return { firstDay: Math.max(0, firstDay), lastDay: firstDay + count - 1 };
  }

  private roundOf(day: number): number {
    return Math.floor((day + this.offset) / this.length);
  }

  private startOf(round: number): number {
    return round * this.length - this.offset;
  }
}
