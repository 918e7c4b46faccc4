import type { STONEWORK } from "../../../../content/tiles/stonework.ts";
import type { TileKind } from "../../../../content/tiles.ts";
import { disc } from "../shapes.ts";

/** How a tile is drawn. Outlines are centred on 0,0 in a cell of 16 by 32. */
export interface TileSymbol {
  /** How neighbours of one kind merge: as one block, a run of pipe, or a wash over the floor. */
  merges?: "block" | "run" | "wash";
  /** Drawn in each cell: filled darkly, and outlined in the tile's colour. */
  shape?: string;
  /** Drawn in each cell, as lines alone. */
  lines?: string;
  /** Drawn in each cell, solidly in the tile's colour. */
  solid?: string;
}

const dot = (x: number, y: number, radius: number) => disc({ x, y }, radius);
const ROUND = dot(0, 0, 7);
const SQUARE = "M-6.5-8h13v16h-13z";
const FLAME = "M0-11C2-5 7-2 7 4A7 7 0 0 1-7 4C-7 0-4-1-3-5-1-4 0-7 0-11z";
const DIAMOND = "M0-7l4 7-4 7-4-7z";

/** What a ship is built of is drawn with its walls. */
export type Furnishing = Exclude<
  TileKind,
  "space" | "floor" | "wall" | "viewport" | "door" | "open-door" | keyof typeof STONEWORK
>;

/** In the order that they are laid down. */
export const SYMBOLS: Record<Furnishing, TileSymbol> = {
  carpet: { merges: "wash" },
  grating: { merges: "wash", lines: "M-4-12h8M-4-4h8M-4 4h8M-4 12h8" },
  ash: { merges: "wash", solid: dot(-3, -6, 1) + dot(3, 5, 1) },
  frost: { merges: "wash", lines: "M0-4v8M-3.5-2l7 4M-3.5 2l7-4" },
  moss: { merges: "wash", solid: dot(-3, -7, 1.5) + dot(3, 0, 2) + dot(-2, 8, 1.5) },
  rust: { merges: "wash", solid: dot(3, -7, 1) + dot(-3, -1, 1.5) + dot(2, 7, 1) },
  puddle: { merges: "wash", lines: "M-5 0q2.5-3 5 0t5 0" },
  stain: { solid: dot(-1, 1, 4) + dot(4, -6, 1.5) + dot(-4, 9, 1) },
  "guide-line": { lines: "M-6 0h12" },
  debris: { solid: "M-6-7l5-2 0 5zM2-1l5 2-4 4zM-5 5l4 1-2 4z" },
  sigil: { lines: `${dot(0, 0, 5.5)}M0-5.5l4.7 8.2h-9.4z` },
  remains: { lines: "M0-4v8l-3 7M0 4l3 7M-5 2l5-4 5 3", solid: dot(0, -7, 3) },

  pillar: { merges: "block", lines: "M-5-2l10-6M-5 3l10-6M-5 8l10-6" },
  table: { merges: "block" },
  bunk: { merges: "block" },
  pillow: { shape: "M-6-8h12v16h-12z", solid: "M-3-5h6v10h-6z" },
  cot: { merges: "block", lines: "M0-7v14" },
  sleeper: { merges: "block", lines: "M-3 3l6-6" },
  pew: { merges: "block", lines: "M-3-10v20" },
  altar: { merges: "block", solid: DIAMOND },
  shelves: { merges: "block", lines: "M-4-6v12M0-4v10M4-6v12" },
  rack: { merges: "block", lines: "M-5-5h10M-5 0h10M-5 5h10" },
  "gun-rack": { merges: "block", lines: "M-3-7v14M3-7v14M-3 2h-2M3 2h-2" },
  shielding: { merges: "block", lines: "M-5 0l10-7M-5 7l10-7" },
  stove: { merges: "block", lines: dot(0, -4.5, 3) + dot(0, 4.5, 3) },
  furnace: { merges: "block", solid: "M0-6l4 10h-8z" },
  pool: { merges: "block", lines: "M-5 0q2.5-3 5 0t5 0" },
  planter: { merges: "block", solid: dot(0, -3, 3) + dot(-2.5, 2, 3) + dot(2.5, 2, 3) },
  breach: { merges: "block", solid: dot(-2, -4, 0.9) + dot(3, 4, 0.7) },
  pipe: { merges: "run" },
  gun: { merges: "run", shape: dot(0, 0, 5) },
  bars: { merges: "run", solid: dot(0, 0, 3.5) },

  seat: { shape: "M-5-5h10v10h-10z", lines: "M-5-8h10" },
  locker: { shape: "M-6.5-10h13v20h-13z", lines: "M-3-6h6M-3-3h6M3 2v3" },
  "med-cabinet": { shape: SQUARE, lines: "M0-4v8M-4 0h8" },
  console: { shape: SQUARE, solid: "M-4-5.5h8v6h-8z", lines: "M-3.5 4h7" },
  lathe: { shape: SQUARE, lines: `${dot(0, 0, 3)}M0-8v5M0 3v5` },
  crate: { shape: "M-7-10h14v20h-14z", lines: "M-7-10l14 20M7-10l-14 20" },
  "relic-case": { shape: SQUARE, solid: DIAMOND },
  barricade: { lines: "M-8-9l16 8M-8 1l16 8M-4-12v24M4-12v24" },
  ore: { shape: "M-8 8l2-10 5-7 6 4 3 13z", lines: "M-1-9l1 9 8 8M0 0l-5 8" },
  pump: { shape: ROUND, lines: "M-3-4l7 4-7 4z" },
  tank: { shape: "M-7-6a7 7 0 0 1 14 0v12a7 7 0 0 1-14 0z", lines: "M-7-5h14M-7 5h14" },
  vat: { shape: ROUND, solid: dot(-1.5, 1.5, 2.5) + dot(2.5, -2.5, 1.2) },
  "fuel-drum": { shape: ROUND, solid: dot(0, 0, 4) },
  nest: { shape: ROUND, lines: `${dot(0, 0, 3)}M-8-6l4 3M8-5l-4 2M-6 8l3-4M7 7l-4-3` },
  statue: { shape: "M0-9l7 4.5v9L0 9l-7-4.5v-9z", solid: `${dot(0, -3, 2.2)}M-4 4l4-5 4 5z` },
  "star-globe": { shape: dot(0, 0, 8), lines: "M-8 0h16M0-8q-7 8 0 16q7-8 0-16" },
  reactor: { shape: dot(0, 0, 12), lines: dot(0, 0, 8), solid: dot(0, 0, 4.5) },
  "alarm-lamp": { lines: dot(0, 0, 6), solid: dot(0, 0, 3) },
  "casket-light": { solid: "M-3-4h6v8h-6z" },
  "grow-lamp": { solid: dot(0, 0, 3), lines: "M0-8v3M0 5v3M-7-4l3 2M7 4l-3-2M7-4l-3 2M-7 4l3-2" },
  candles: { lines: "M-3 0v7M3-2v9", solid: dot(-3, -4, 1.8) + dot(3, -6, 1.8) },
  fungus: { solid: "M-7 0a7 7 0 0 1 14 0z", lines: "M0 0v8" },
  crystal: { shape: "M0-11l6 11-6 11-6-11z", lines: "M0-11v22" },
  "live-cable": { solid: "M3-11l-8 13h4l-2 9 8-13h-4z" },
  blaze: { shape: FLAME, solid: dot(0, 5, 3) },
  "log-terminal": {
    shape: "M-7.5-10h15v20h-15z",
    solid: "M-5-7h10v3h-10zM-5-1.5h10v3h-10zM-5 4h6v3h-6z",
  },
  airlock: { shape: dot(0, 0, 11), lines: `${dot(0, 0, 6.5)}M-6.5 0h13` },
};
