import type { HullKind } from "../../content/hulls.ts";
import type { MonsterKind } from "../../content/monsters.ts";
import type { People } from "../../content/peoples.ts";
import type { RoomKind } from "../../content/rooms.ts";
import type { Box, Point } from "../../core/geometry.ts";
import type { Stack } from "../gear/item.ts";
import type { Deck } from "./deck.ts";

/** The floor of a room. Its walls stand just outside the box. */
export interface Room extends Box {
  kind: RoomKind;
}

/** An entry in the ship's log, read at the terminal in this cell. */
export interface ShipLog extends Point {
  text: string;
}

export const PLATE_ROLES = ["body", "fin", "stripe", "nozzle", "glass"] as const;

/** One polygon of the hull as seen from above, in cells. Later plates lie over earlier ones. */
export interface Plate {
  role: (typeof PLATE_ROLES)[number];
  outline: Point[];
}

/** A wrecked ship, without anything that can move or be carried off. The nose points east. */
export interface Wreck {
  name: string;
  people: People;
  hull: HullKind;
  /** From 1 to `MAX_DANGER`. */
  danger: number;
  deck: Deck;
  plates: Plate[];
  rooms: Room[];
  airlock: Point;
  /** In the order they were written. */
  logs: ShipLog[];
}

/** A wreck as it is first found. */
export interface Derelict extends Wreck {
  monsters: (Point & { kind: MonsterKind })[];
  items: (Point & Stack)[];
}
