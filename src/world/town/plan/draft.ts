import type { BuildingKind } from "../../../content/town/buildings.ts";
import type { QuarterKind } from "../../../content/town/quarters.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import type { Resident } from "../types.ts";
import type { Plat } from "./plat.ts";
import type { Charter, Site } from "./site.ts";

/** A quarter, before it has a name. */
export interface Ward {
  kind: QuarterKind;
  heart: Point;
  outline: Point[];
}

/** A building, before it has a name. */
export interface Plot extends Box {
  kind: BuildingKind;
  door: Point;
  doorstep: Point;
}

/** A city part of the way through being planned. */
export interface Draft {
  charter: Charter;
  site: Site;
  plat: Plat;
  wards: Ward[];
  plots: Plot[];
  residents: Resident[];
}

export function wardAt({ plat, wards }: Draft, cell: Point): Ward | undefined {
  return wards[(plat.wards[plat.indexOf(cell)] ?? 0) - 1];
}
