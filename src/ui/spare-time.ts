import type { Stage } from "./stage.ts";

/** Milliseconds after a frame before work begins, so that it isn't in the way of its writing. */
const REST = 4;
/** Milliseconds of work after which no more slices are begun until any keys have been read. */
const STINT = 2;

/** Has the stage work ahead between keys and frames. While there is no work, there is no timer. */
export class SpareTime {
  private timer: Timer | undefined;

  offer(stage: Stage, delay = REST): void {
    this.stop();
    if (!stage.hasWorkAhead) return;
    this.timer = setTimeout(() => {
      const end = performance.now() + STINT;
      do stage.workAhead();
      while (stage.hasWorkAhead && performance.now() < end);
      this.offer(stage, 0);
    }, delay);
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
