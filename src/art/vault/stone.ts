/** The stone of a vault, which changes as you go down. */
import type { Colour } from "../../core/colour.ts";
import { clamp } from "../../core/numbers.ts";

export interface Stone {
  name: string;
  wall: Colour;
  floor: Colour;
  /** What grows on it or runs through it, in patches. */
  stain: Colour;
  /** Of the sconces. */
  flame: Colour;
}

const LEVELS_EACH = 4;

// biome-ignore format: a stone to a line
const STONES = [
  { name: "Sandstone", wall: 0xd8b484, floor: 0xa88c68, stain: 0xb87850, flame: 0xffb468 },
  { name: "Mossy limestone", wall: 0xb4c0a0, floor: 0x8c987c, stain: 0x50a050, flame: 0xffd088 },
  { name: "Wet slate", wall: 0x9cacd8, floor: 0x8890b4, stain: 0x6880d0, flame: 0xffe0b8 },
  { name: "Red porphyry", wall: 0xd08878, floor: 0x9c6c64, stain: 0xc04858, flame: 0xffac70 },
  { name: "Bone marble", wall: 0xe0dcd0, floor: 0x94948c, stain: 0x6c8878, flame: 0xc8ffd0 },
  { name: "Obsidian", wall: 0x9c84c8, floor: 0x70648c, stain: 0xb050d0, flame: 0xf0b8ff },
  { name: "Smouldering basalt", wall: 0xa08078, floor: 0x786060, stain: 0xff6020, flame: 0xff8848 },
] as const satisfies readonly Stone[];

export function stoneAt(depth: number): Stone {
  return STONES[clamp(Math.floor((depth - 1) / LEVELS_EACH), 0, STONES.length - 1)] ?? STONES[0];
}
