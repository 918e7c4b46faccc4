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

/** An entry in a ship's log or a ruin's inscription, read by walking into this cell. */
export interface ShipLog extends Point {
  text: string;
}

export const PLATE_ROLES = ["body", "fin", "stripe", "nozzle", "glass"] as const;

/** One polygon of the hull as seen from above, in cells. Later plates lie over earlier ones. */
export interface Plate {
  role: (typeof PLATE_ROLES)[number];
  outline: Point[];
}

/** What the rules of a crawl need of wherever it is played. */
export interface Premises {
  name: string;
  /** From 1 to `MAX_DANGER`. */
  danger: number;
  deck: Deck;
  /** In the order they were written. */
  logs: ShipLog[];
}

/** Whatever can move or be carried off, as it is first found. */
export interface Contents {
  monsters: (Point & { kind: MonsterKind })[];
  items: (Point & Stack)[];
}

/** A wrecked ship, without its contents. The nose points east. */
export interface Wreck extends Premises {
  people: People;
  hull: HullKind;
  plates: Plate[];
  rooms: Room[];
  airlock: Point;
}

/** A wreck as it is first found. */
export interface Derelict extends Wreck, Contents {}
