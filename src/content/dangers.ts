import type { Colour } from "../core/colour.ts";
import { clamp } from "../core/numbers.ts";

interface Danger {
  name: string;
  colour: Colour;
}

const DANGERS = [
  { name: "quiet", colour: 0x6fe0a4 },
  { name: "uneasy", colour: 0xc8dc70 },
  { name: "hostile", colour: 0xf0b860 },
  { name: "savage", colour: 0xff8848 },
  { name: "deadly", colour: 0xff5058 },
] as const satisfies Danger[];

export const MAX_DANGER = DANGERS.length;

/** What salvagers call a wreck's danger, from 1 to `MAX_DANGER`. */
export function dangerOf(level: number): Danger {
  return DANGERS[clamp(level, 1, MAX_DANGER) - 1] ?? DANGERS[0];
}
