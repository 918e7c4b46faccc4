/**
 * What one people has to say in a city. A `{gap}` in a line stands for a true fact, and a line is only
 * said where all of its gaps can be filled: `world/town/talk/facts.ts` has them all.
 */
import type { Ground } from "../../terrains.ts";
import type { BuildingKind, ShopKind } from "../buildings.ts";
import type { QuarterKind } from "../quarters.ts";
import type { Role } from "../roles.ts";

type Lines = readonly string[];

/** Something about a world, or its day, that is worth a remark. */
export type Circumstance =
  | Ground
  | ("frost" | "frozen" | "drought" | "dry" | "mild" | "warming" | "cooling")
  | ("sealed" | "heavy" | "light" | "longDay" | "shortDay" | "fixedSun" | "ringed" | "overcast")
  | ("seat" | "abroad" | "small");

/** What anyone might say, anywhere in town. */
export interface News {
  /** Of life among this people, on any world. */
  sayings: Lines;
  /** Of this city and this universe. */
  facts: Lines;
  circumstances: Record<Circumstance, Lines>;
}

/** What is said of where the speaker stands. */
export interface Haunts {
  /** In the street, where `{here}` is the quarter's name. */
  quarters: Record<QuarterKind, Lines>;
  buildings: Record<BuildingKind, Lines>;
  /** These have their own gaps: `{shop}`, `{trade}`, `{quarter}`, `{way}` and `{distance}`. */
  directions: Lines;
}

/** What is said by people at their work. */
export interface Trades {
  roles: Record<Exclude<Role, "passer-by">, Lines>;
  /** A keeper's, across the counter. They have no gaps, and fit on one line. */
  greetings: Record<ShopKind, Lines>;
}

export type Voice = News & Haunts & Trades;
