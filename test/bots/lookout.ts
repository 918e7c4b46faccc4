/** What a pilot has had on the screen at one place, and where they have yet to look. */
import { lengthOf } from "../../src/core/vectors.ts";

/** From the craft to the edge of the view, in a window of 120 by 40. */
const VIEW = { x: 42, y: 32 };
/** A sweep passes within this of each of its marks, which are so near that it sees all between. */
const PASS = 12;
const SPACING = { x: 2 * (VIEW.x - PASS), y: 2 * (VIEW.y - PASS) };

export class Lookout {
  private readonly seen = new WeakSet();
  private unswept = [];

  constructor({ radius }) {
    for (let y = -radius; y <= radius; y += SPACING.y) {
      for (let x = -radius; x <= radius; x += SPACING.x) {
        const inward = Math.min(1, radius / lengthOf({ x, y }));
        if (lengthOf({ x, y }) < radius + VIEW.y)
          this.unswept.push({ x: x * inward, y: y * inward });
      }
    }
  }

  /** Looks at the screen, and tells what is known of the ores that are wanted. */
  survey({ craft, rocks, nuggets }, isWanted) {
    const isWithin = ({ x, y }, across, down) =>
      Math.abs(x - craft.x) <= across && Math.abs(y - craft.y) <= down;
    const isKnown = (thing) => {
      if (isWithin(thing, VIEW.x, VIEW.y)) this.seen.add(thing);
      return isWanted(thing.ore) && this.seen.has(thing);
    };
    this.unswept = this.unswept.filter((mark) => !isWithin(mark, PASS, PASS));
    return {
      rocks: rocks.filter(isKnown),
      nuggets: nuggets.filter(isKnown),
      unswept: this.unswept,
    };
  }
}
