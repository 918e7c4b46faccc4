import type { Environment, Structure } from "../../content/dungeons.ts";

/** A square map: one of ours, or anyone's layout. */
export interface Dungeon {
  width: number;
  /** Every tile in reading order, one code point each. Anything but a wall is open. */
  layout: string;
  environment: Environment;
  /** A layout made elsewhere has neither of these. */
  name?: string;
  structure?: Structure;
}

export type NamedDungeon = Required<Dungeon>;
