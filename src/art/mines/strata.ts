/** What each of the nine depths is cut through. */
import type { Colour } from "../../core/colour.ts";

export interface Stratum {
  name: string;
  rock: Colour;
  floor: Colour;
  timber: Colour;
  /** Seams of it catch the torch, and gleam faintly in the dark. */
  ore: Colour;
  torch: Colour;
}

// biome-ignore format: a depth to a line
const STRATA = [
  { name: "The Adits", rock: 0xb09878, floor: 0x76624a, timber: 0xc8823c, ore: 0x8cc060, torch: 0xffb868 },
  { name: "The Clay Drifts", rock: 0xc08460, floor: 0x80583c, timber: 0xb88848, ore: 0xf0c060, torch: 0xffb868 },
  { name: "The Wet Levels", rock: 0x78a0a0, floor: 0x486c6c, timber: 0x988c58, ore: 0x60e0d0, torch: 0xffcc88 },
  { name: "The Copper Stopes", rock: 0x80a878, floor: 0x586c48, timber: 0xc07c48, ore: 0xff9050, torch: 0xffc078 },
  { name: "The Salt Galleries", rock: 0xd0ccd8, floor: 0x6c6478, timber: 0xb09070, ore: 0xffb8d0, torch: 0xffc890 },
  { name: "The Amethyst Lode", rock: 0x9878c8, floor: 0x5c4884, timber: 0xa07868, ore: 0xe090ff, torch: 0xffc498 },
  { name: "The Black Seam", rock: 0x787c8c, floor: 0x4a4a54, timber: 0x886448, ore: 0xb8e0ff, torch: 0xffbc78 },
  { name: "The Cinder Deeps", rock: 0x986860, floor: 0x5c4038, timber: 0x7c5440, ore: 0xff7828, torch: 0xffb068 },
  { name: "The Furnace", rock: 0xb04838, floor: 0x682c24, timber: 0x704034, ore: 0xffc030, torch: 0xffb070 },
] as const satisfies readonly Stratum[];

/** Of the floor at the end of a path. */
export function stratumOf(path: string): Stratum {
  return STRATA[Math.min(path.length, STRATA.length - 1)] ?? STRATA[0];
}
