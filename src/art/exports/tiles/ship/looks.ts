import type { TileKind } from "../../../../content/tiles.ts";
import type { Colour } from "../../../../core/colour.ts";

/** How a kind of tile is drawn. One with no entry is the drawing of its own name, or else plain. */
export interface Look {
  /** A shape that joins up with its like, as `slab` takes it. */
  profile?: string;
  radius?: number;
  /** Joins only side to side, as a line. */
  isLine?: boolean;
  /** The other kinds that it joins. */
  joins?: readonly TileKind[];
  /** The drawing on top of the shape, or in place of its own. */
  drawing?: string;
  /** Turns to the first of these that is beside it, rather than away from a wall. */
  faces?: readonly TileKind[];
  /** Is drawn from the side, and so never turned. */
  isUpright?: boolean;
  colour?: Colour;
}

const UPRIGHT = { isUpright: true };
const BED = { profile: ".b34", radius: 2, joins: ["bunk", "pillow", "cot"] } as const;

export const LOOKS: Partial<Record<TileKind, Look>> = {
  pillar: { profile: ".334424", radius: 5 },
  table: { profile: ".3423", radius: 3, drawing: "setting" },
  seat: { faces: ["table", "console", "star-globe", "log-terminal"] },
  bunk: { ...BED, colour: 0x7880c0 },
  cot: BED,
  pillow: { ...BED, drawing: "pillow", faces: ["bunk", "cot"], colour: 0xc0c0c8 },
  pew: { profile: "...24423", isLine: true },
  altar: { profile: ".4y2r", drawing: "offering" },
  planter: { profile: ".bcn", radius: 2, drawing: "leaves" },
  pool: { profile: ".cb1223", radius: 5, colour: 0x48a0f0 },
  bars: { profile: "......3", isLine: true, joins: ["wall"], drawing: "post" },
  shielding: { profile: ".3y1232", radius: 3, joins: ["reactor"] },
  reactor: { profile: ".ab1", radius: 3, joins: ["shielding"], drawing: "reactor" },
  pipe: { profile: ".....245", radius: 8, isLine: true, joins: ["pump", "tank", "shielding"] },
  pump: { profile: ".....245", isLine: true, joins: ["pipe", "tank"], drawing: "pump" },
  gun: { profile: "....1232", isLine: true, drawing: "turret" },
  sleeper: { profile: "..b3c2u5", radius: 6, isLine: true },
  candles: UPRIGHT,
  statue: UPRIGHT,
  vat: UPRIGHT,
  ore: UPRIGHT,
  blaze: UPRIGHT,
  fungus: UPRIGHT,
  crystal: UPRIGHT,
};
