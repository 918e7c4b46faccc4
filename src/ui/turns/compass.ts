/** The keys that point eight ways, wherever you walk or move a cursor. */
import { DIRECTIONS, type Direction, type Point } from "../../core/geometry.ts";
import { namesOf } from "../../core/tables.ts";
import type { Binding } from "../keys.ts";

/** The arrow (or what the keypad sends with NumLock off), the letter, and the keypad's digit. */
const KEYS: Readonly<Record<Direction, readonly [string, string, string]>> = {
  north: ["up", "k", "8"],
  east: ["right", "l", "6"],
  south: ["down", "j", "2"],
  west: ["left", "h", "4"],
  northEast: ["pageup", "u", "9"],
  southEast: ["pagedown", "n", "3"],
  southWest: ["end", "b", "1"],
  northWest: ["home", "y", "7"],
};

export type CompassAction = `${"step" | "stride"} ${Direction}`;

export interface Heading {
  step: Point;
  /** With shift. */
  isStride: boolean;
}

/** A `step` for each direction, and with shift a `stride`. */
export function compassKeys(
  step: { help: string; hint: string },
  stride: { help: string },
): Record<CompassAction, Binding> {
  const table: Partial<Record<CompassAction, Binding>> = {};
  for (const direction of namesOf(KEYS)) {
    table[`step ${direction}`] = {
      keys: KEYS[direction],
      help: step.help,
      listed: ["←↑↓→", "hjklyubn", "keypad"],
      ...(direction === "north" && { hint: step.hint, shown: "←↑↓→" }),
    };
  }
  for (const direction of namesOf(KEYS)) {
    const [arrow, letter] = KEYS[direction];
    const keys = [`shift+${arrow}`, letter.toUpperCase()];
    table[`stride ${direction}`] = { keys, help: stride.help, listed: ["shift+direction"] };
  }
  return table as Record<CompassAction, Binding>;
}

const STRAIGHT = ["north", "east", "south", "west"] as const;

type FourWayAction = `${"walk" | "run"} ${(typeof STRAIGHT)[number]}`;

/** No diagonals, and no digits, which are left for other things. So these are actions of their own. */
export function fourWayKeys(
  walk: { help: string; hint: string },
  run: { help: string },
): Record<FourWayAction, Binding> {
  const compass = compassKeys(walk, run);
  const table: Partial<Record<FourWayAction, Binding>> = {};
  for (const direction of STRAIGHT) {
    const keys = KEYS[direction].slice(0, 2);
    table[`walk ${direction}`] = {
      ...compass[`step ${direction}`],
      keys,
      listed: ["←↑↓→", "hjkl"],
    };
  }
  for (const direction of STRAIGHT) table[`run ${direction}`] = compass[`stride ${direction}`];
  return table as Record<FourWayAction, Binding>;
}

export function isFourWayAction(action: string): action is FourWayAction {
  return /^(walk|run) /.test(action);
}

export function isCompassAction(action: string): action is CompassAction {
  return /^(step|stride) /.test(action);
}

export function headingOf(action: CompassAction | FourWayAction): Heading {
  const [pace, direction] = action.split(" ") as [string, Direction];
  return { step: DIRECTIONS[direction], isStride: pace === "stride" || pace === "run" };
}
