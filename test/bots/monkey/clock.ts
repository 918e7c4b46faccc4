/** Time and chance for a process that must do the same thing twice. Time passes only when told to. */
import type { Dice } from "../../../src/core/dice.ts";

const EPOCH = Date.UTC(2030, 0, 1);
/** Looking at the clock takes this many milliseconds, so that work with a deadline reaches it. */
const GLANCE = 0.01;

export class Clock {
  private now = 0;
  private readonly timers = new Set();

  /** Takes over the timers, the date and the random numbers of the whole process. */
  install(dice: Dice) {
    const date = () => EPOCH + Math.floor(this.now);
    this.now = 0;
    this.stopTimers();
    globalThis.setTimeout = (work, delay = 0) => this.schedule(work, delay);
    globalThis.clearTimeout = (timer) => this.timers.delete(timer);
    performance.now = () => {
      this.now += GLANCE;
      return this.now;
    };
    Date.now = date;
    globalThis.Date = new Proxy(REAL_DATE, {
      construct: (real, parts, as) => Reflect.construct(real, parts.length ? parts : [date()], as),
    });
    crypto.getRandomValues = (numbers) => {
      const bytes = new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
      bytes.set(bytes.map(() => dice.int(0, 255)));
      return numbers;
    };
  }

  /** Runs the timers that fall due in the next so many milliseconds, in order. */
  advance(milliseconds: number) {
    const end = this.now + milliseconds;
    for (let timer = this.earliest(); timer?.due <= end; timer = this.earliest()) {
      this.timers.delete(timer);
      this.now = Math.max(this.now, timer.due);
      timer.work();
    }
    this.now = Math.max(this.now, end);
  }

  stopTimers() {
    this.timers.clear();
  }

  private schedule(work, delay: number) {
    const timer = { work, due: this.now + Math.max(1, delay), unref: () => timer };
    this.timers.add(timer);
    return timer;
  }

  private earliest() {
    let earliest: { due: number } | undefined;
    for (const timer of this.timers) if (!earliest || timer.due < earliest.due) earliest = timer;
    return earliest;
  }
}

const REAL_DATE = Date;

/** Until the process has nothing left to do: every scene is loaded, file written and frame drawn. */
export function untilIdle() {
  return new Promise((resolve) => process.once("beforeExit", () => setImmediate(resolve)));
}
