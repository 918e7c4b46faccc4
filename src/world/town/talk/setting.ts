import type { Place, StarSystem } from "../../space/types.ts";
import type { Town } from "../types.ts";

/** Where and when something is said. */
export interface Setting {
  system: StarSystem;
  place: Place;
  town: Town;
  day: number;
}
