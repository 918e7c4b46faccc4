import type { BuildingKind } from "../buildings.ts";
import type { QuarterKind } from "../quarters.ts";

/**
 * How one people names the parts of a city. Shapes are written as in its tongue and separated by
 * commas; one written twice comes up twice as often. A name that is spoken with an article either
 * starts with "The" or, if it is a landmark's, has no owner in it.
 */
export interface Signwriting {
  quarters: Record<QuarterKind, string>;
  buildings: Record<BuildingKind, string>;
  /** Parts besides the tongue's own. */
  parts: Record<string, string>;
}
