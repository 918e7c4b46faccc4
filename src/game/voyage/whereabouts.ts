import type { Point } from "../../core/geometry.ts";
import type { Spot } from "./spot.ts";

/** On foot in a city: in a building, by its id, or else in the streets. */
export interface TownPost extends Point {
  at: "town";
  building: number | null;
}

/** Where you are, yourself. During a crawl, it is where you will be afterwards. */
export type Post = { at: "helm" } | { at: "dock" } | ({ at: "aboard" } & Point) | TownPost;

export interface Whereabouts extends Spot {
  /** The days on which you set out for this place, and reached it. */
  departed: number;
  arrived: number;
  /** On the ground, or docked. */
  isLanded: boolean;
  post: Post;
}
