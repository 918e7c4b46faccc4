import type { RoomKind } from "../../../../content/rooms.ts";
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
  /** Only this share of its cells have the drawing, or only those beside this kind. */
  share?: number;
  beside?: TileKind;
  /** Turns to the first of these that is beside it, rather than away from a wall. */
  faces?: readonly TileKind[];
  /** Is drawn from the side, and so never turned. */
  isUpright?: boolean;
  colour?: Colour;
}

const UPRIGHT = { isUpright: true };
const BED = { profile: ".b34", radius: 2, joins: ["bunk", "pillow", "cot"] } as const;

export const LOOKS: Partial<Record<TileKind, Look>> = {
  table: { profile: ".3423", radius: 3, drawing: "setting", share: 0.4 },
  seat: { faces: ["table", "console", "gun", "star-globe", "log-terminal"] },
  bunk: { ...BED, colour: 0x7880c0 },
  cot: BED,
  pillow: { ...BED, drawing: "pillow", faces: ["bunk", "cot"], colour: 0xc0c0c8 },
  pew: UPRIGHT,
  altar: { profile: ".4y2r", drawing: "offering" },
  planter: { profile: ".bcn", radius: 2, drawing: "leaves" },
  pool: { profile: ".cb1223", radius: 5, colour: 0x48a0f0 },
  bars: { profile: "......3", isLine: true, joins: ["wall"], drawing: "post" },
  shielding: { profile: ".3y1232", radius: 3, joins: ["reactor"] },
  reactor: { profile: ".ab1", radius: 3, joins: ["shielding"], drawing: "reactor" },
  pipe: { profile: ".....245", radius: 8, isLine: true, joins: ["pump", "tank", "shielding"] },
  pump: { profile: ".....245", isLine: true, joins: ["pipe", "tank"], drawing: "pump" },
  gun: { profile: "....1234", isLine: true, drawing: "turret", beside: "seat" },
  sleeper: { profile: "..b3c2u5", radius: 6, isLine: true },
  candles: UPRIGHT,
  statue: UPRIGHT,
  vat: UPRIGHT,
  ore: UPRIGHT,
  blaze: UPRIGHT,
  fungus: UPRIGHT,
  crystal: UPRIGHT,
};

const CLINICAL = 0x788888;
const HOMELY = 0x70604c;
const OILY = 0x44464c;
const SOLEMN = 0x584c64;

/** The colour of a room's deck, where it isn't bare steel. */
export const DECKS: Partial<Record<RoomKind, Colour>> = {
  bridge: 0x3c4c68,
  "engine-room": OILY,
  "machine-shop": OILY,
  "fuel-store": OILY,
  refinery: OILY,
  "med-bay": CLINICAL,
  laboratory: CLINICAL,
  "cold-sleep": CLINICAL,
  berths: HOMELY,
  galley: HOMELY,
  saloon: HOMELY,
  stateroom: HOMELY,
  chapel: SOLEMN,
  reliquary: SOLEMN,
  nave: SOLEMN,
};
