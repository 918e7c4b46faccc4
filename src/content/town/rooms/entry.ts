import type { Size } from "../../../core/geometry.ts";
import type { Flooring } from "../indoors/styles.ts";
import type { Role } from "../roles.ts";

/**
 * Where in a room a piece goes. It is drawn for the north or west side, and mirrored for the other.
 * A room's head is the wall that faces you as you come in.
 */
export type Placement =
  /** These turn with the room: at its head, and either side of the way there, near and far. */
  | "head"
  | "pews"
  | "colonnade"
  /** From the door toward the head, until it meets something. */
  | "aisle"
  /** Across the way in, a few steps from the door. */
  | "counter"
  | "centre"
  | "corners"
  /** In a line along the north and south walls, or the west and east. */
  | "flanks"
  | "ends"
  /** In ranks across the floor, leaving a way round. */
  | "ranks"
  /** These go wherever there is space: by the north or south wall, the west or east, or clear of all. */
  | "wall"
  | "side"
  | "loose";

export interface Piece {
  at: Placement;
  /**
   * Rows of tile codes, parted by spaces. A `.` leaves the floor as it is, a `@` is somebody, and `*`
   * and `&` are the people's keepsake and centrepiece.
   */
  stamp: string;
  /** For a room whose head is to the west. Without it, a piece that turns swaps rows for columns. */
  turned?: string;
  /** Columns left between repeats. */
  gap?: number;
  /** How many go wherever there is space. Several become more in a room that is larger than usual. */
  count?: number;
  /** The chance of each repeat. */
  kept?: number;
  /** Who a `@` is, the chance that they are in, and the code of what they stand on. */
  who?: Role;
  present?: number;
  on?: string;
}

export interface RoomEntry {
  name: string;
  floor: Flooring;
  /** Its least floor, and the same when it is entered from the west or east. */
  size: Size;
  turnedSize?: Size;
  /** Other rooms open off it by choice. */
  isHub?: boolean;
  /** It is entered by an arch in the middle of a wall. */
  isStately?: boolean;
  /** Its outer walls are all windows, or have none. */
  glazing?: "full" | "none";
  /** Earlier pieces have first claim on the floor. Of a list within the list, one is chosen. */
  pieces: readonly (Piece | readonly Piece[])[];
}

type Options = Omit<Piece, "at" | "stamp">;

export function put(at: Placement, stamp: string, options: Options = {}): Piece {
  return { at, stamp, ...options };
}

export function size(width: number, height: number): Size {
  return { width, height };
}

export function someone(who: Role, present = 1): Piece {
  return put("loose", "@", { who, present });
}

export const HEARTH = [put("wall", "fFFf"), put("wall", "fFf"), put("side", "f F f")];
export const KEEPSAKE = put("wall", "*");
export const LAMP = put("wall", "!");
export const PLANTS = put("corners", "P", { kept: 0.6 });
export const RUG = put("centre", ",,,,,,, ,,,,,,, ,,,,,,,");
export const CARPET = put("aisle", ",,,,,", { turned: ", , ," });
export const RUNNER = put("aisle", ",,,", { turned: "," });
export const COUNTER = put("counter", "...@... =======", { turned: ".= @= .=", who: "keeper" });
