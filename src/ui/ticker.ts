import { TICKS_PER_SECOND } from "./scene.ts";

const PERIOD = 1000 / TICKS_PER_SECOND;
/** After a stall, the rules catch up by this many ticks at most, and the rest of the time is lost. */
const MOST_TICKS_AT_ONCE = 5;

/** Ticks at a fixed rate. Each deadline follows from the last, so lateness doesn't add up. */
export class Ticker {
  private timer: Timer | undefined;
  private deadline = 0;

  constructor(private readonly tick: () => void) {}

  /** Starts or stops, from anywhere, a tick included. While stopped there is no timer. */
  setRunning(shouldRun: boolean): void {
    if (shouldRun === (this.timer !== undefined)) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!shouldRun) return;
    this.deadline = performance.now() + PERIOD;
    this.wait();
  }

  private wait(): void {
    const delay = Math.max(0, Math.ceil(this.deadline - performance.now()));
    this.timer = setTimeout(() => this.wake(), delay);
  }

  private wake(): void {
    const due = Math.max(1, 1 + Math.floor((performance.now() - this.deadline) / PERIOD));
    this.deadline += due * PERIOD;
    this.wait();
    const { timer } = this;
    for (let count = 0; count < Math.min(due, MOST_TICKS_AT_ONCE); count++) {
      if (this.timer === timer) this.tick();
    }
  }
}
