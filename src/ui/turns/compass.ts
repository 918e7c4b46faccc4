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

type FourWayAction = `${"step" | "stride"} ${"north" | "east" | "south" | "west"}`;

/** The same without diagonals, and without digits, which are then free for other things. */
export function fourWayKeys(
  ...helps: Parameters<typeof compassKeys>
): Record<FourWayAction, Binding> {
  const straight = Object.entries(compassKeys(...helps)).filter(([name]) => !/[A-Z]/.test(name));
  const table = straight.map(([name, binding]) => {
    const keys = binding.keys.filter((key) => !/\d/.test(key));
    const listed = name.startsWith("step") ? ["←↑↓→", "hjkl"] : binding.listed;
    return [name, { ...binding, keys, listed }];
  });
  return Object.fromEntries(table);
}

export function isCompassAction(action: string): action is CompassAction {
  return /^(step|stride) /.test(action);
}

export function headingOf(action: CompassAction): Heading {
  const [pace, direction] = action.split(" ") as [string, Direction];
  return { step: DIRECTIONS[direction], isStride: pace === "stride" };
}
