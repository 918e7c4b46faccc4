import { clamp } from "../../../core/numbers.ts";
import { TICKS_PER_SECOND } from "../../scene.ts";

/** The share of what is left that the orrery covers in a tick, and the least days that it does. */
const GLIDE = { share: 0.2, least: 0.02 };
const RUNNING_DAYS_A_SECOND = 6;

/** The day that the orrery shows, which glides to the one that was asked for. */
export class Clock {
  shown: number;
  wanted: number;
  isRunning = false;

  /** While `isStill`, it jumps instead. */
  constructor(
    today: number,
    private readonly last: number,
    private readonly isStill: () => boolean,
  ) {
    this.shown = today;
    this.wanted = today;
  }

  get isMoving(): boolean {
    return this.isRunning || this.shown !== this.wanted;
  }

  goTo(day: number): void {
    this.isRunning = false;
    this.wanted = clamp(day, 0, this.last);
    if (this.isStill()) this.shown = this.wanted;
  }

  /** Lands on the start of a day. */
  step(days: number): void {
    this.goTo(Math.floor(this.wanted) + days);
  }

  startOrStop(): void {
    this.isRunning = !this.isRunning && !this.isStill();
  }

  tick(): void {
    if (this.isRunning) {
      this.wanted = Math.min(this.last, this.wanted + RUNNING_DAYS_A_SECOND / TICKS_PER_SECOND);
      this.isRunning = this.wanted < this.last;
    }
    const left = this.wanted - this.shown;
    const stride = Math.max(GLIDE.least, Math.abs(left) * GLIDE.share);
    this.shown = stride >= Math.abs(left) ? this.wanted : this.shown + Math.sign(left) * stride;
  }
}
