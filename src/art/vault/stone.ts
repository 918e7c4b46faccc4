/** The stone of a vault, which changes as you go down. */
import { brightness, type Colour, mix, scale } from "../../core/colour.ts";
import { clamp } from "../../core/numbers.ts";
import type { VaultView } from "../../game/vault/view.ts";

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

/** The brightness that a branch's colours are brought to, and how far depth stains them. */
const OWN = { wall: 165, floor: 84, stain: 0.55, flame: 0xffe4c0 };
/** Dulls a floor, so that even a red one is never taken for lava. */
const DUST = { colour: 0x707070, share: 0.55 };

/** On a screen of panels it is the branch's own; otherwise it goes by depth alone. */
export function stoneOf({ screen, branch, terrain, depth }: VaultView): Stone {
  const deep = stoneAt(depth);
  if (screen !== "panels") return deep;
  const wall = atBrightness(terrain.wall.colour, OWN.wall);
  const floor = atBrightness(mix(terrain.floor.colour, DUST.colour, DUST.share), OWN.floor);
  return {
    name: branch,
    wall,
    floor,
    stain: atBrightness(mix(wall, deep.stain, OWN.stain), OWN.floor),
    flame: OWN.flame,
  };
}

function atBrightness(colour: Colour, wanted: number): Colour {
  const strongest = Math.max(1, colour >> 16, (colour >> 8) & 0xff, colour & 0xff);
  return scale(colour, Math.min(wanted / Math.max(1, brightness(colour)), 0xff / strongest));
}

export function stoneAt(depth: number): Stone {
  return STONES[clamp(Math.floor((depth - 1) / LEVELS_EACH), 0, STONES.length - 1)] ?? STONES[0];
}
