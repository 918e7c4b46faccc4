import type { Dice } from "../../../core/dice.ts";
import type { Point, Size } from "../../../core/geometry.ts";
import type { Level } from "../types.ts";

/** What a layout is asked for. */
export interface Brief extends Size {
  depth: number;
  hasLava: boolean;
}

/**
 * A level's bare ground. Counting secrets and closed doors, straight steps lead from any open cell
 * to any other without crossing lava.
 */
export interface Plan extends Pick<Level, "rows" | "rooms" | "secrets"> {
  /** Where the hero should come in, if it matters. */
  entrance?: Point;
  /** Where the way on belongs, and a foe and its hoard. Otherwise that is far from the entrance. */
  heart?: Point;
}

/** One way of digging a level. It need have no rooms. */
export type Layout = (brief: Brief, dice: Dice) => Plan;
