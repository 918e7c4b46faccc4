import type { DiceState } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { Pile } from "../items/piles.ts";
import { stacksOn } from "../items/piles.ts";
import type { Spot } from "../voyage/spot.ts";

export interface PasserBy extends Point {
  /** The way they are walking. */
  heading: Point;
}

/** What you have put down in one building, or with no building, in the streets. */
export interface Floor {
  building: number | null;
  piles: Pile[];
}

/** One visit to a city. It is forgotten when you take off. */
export interface Stay {
  dice: DiceState;
  crowd: PasserBy[];
  floors: Floor[];
}

/** All that you have put down in a city, in its streets and its buildings. */
export function leavingsOf(stay: Stay | null): Stack[] {
  return (stay?.floors ?? []).flatMap(({ piles }) => stacksOn(piles));
}

/** What you remember of a city from one visit to the next. */
export interface Acquaintance extends Spot {
  /** The shops that you have come across or been pointed to, by building. */
  found: number[];
  conversations: number;
}
