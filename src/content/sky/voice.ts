/**
 * How a people speaks of the sky. A line is used only if the event can fill all its gaps, which
 * `world/sky/names.ts` lists.
 */
import type { Terrain } from "../terrains.ts";
import type { Aspect } from "./aspects.ts";

type Lines = readonly string[];

export interface Lore {
  /** What is happening. A reading is one of these and then a meaning. */
  sights: Lines;
  meanings: Lines;
  /** For its festival or fast, as they stand in the middle of a sentence. */
  names: Lines;
}

export interface SkyVoice<Custom extends string = string> {
  /** What they call each kind of world, without an article. */
  natures: Readonly<Record<Terrain, string>>;
  customs: Readonly<Record<Custom, Lore>>;
  /** For events that they don't heed: those that suit any, and those that suit one aspect. */
  shrugs: { any: Lines } & Readonly<Partial<Record<Aspect, Lines>>>;
}
