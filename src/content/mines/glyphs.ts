/** How a mine is drawn in text: two characters to a cell, which makes each cell square. */
import type { Colour } from "../../core/colour.ts";
import type { MineWeapon } from "./weapons.ts";

export interface MineGlyph {
  /** Two characters of ASCII. */
  text: string;
  colour: Colour;
}

export const MINE_GLYPHS = {
  wall: { text: "##", colour: 0x8c7460 },
  floor: { text: "..", colour: 0x6a625c },
  door: { text: "++", colour: 0xd89850 },
  openDoor: { text: "''", colour: 0xd89850 },
  up: { text: "<<", colour: 0xffe066 },
  down: { text: ">>", colour: 0xffe066 },
  potion: { text: "! ", colour: 0x58e8a0 },
  mushroom: { text: "* ", colour: 0xa8e060 },
} as const satisfies Record<string, MineGlyph>;

export const WEAPON_SIGNS: Readonly<Record<MineWeapon, string>> = {
  sword: "/",
  axe: "P",
  spear: "|",
  warhammer: "T",
};

/** From training to vorpal. */
const QUALITY_COLOURS = [0x8c9cb4, 0x80a8e0, 0x68b8ff, 0x70d8ff, 0x88f0f0, 0xe0fcff] as const;

/** From level 1 to the boss: violet at first, and hotter as they grow. */
const DEMON_COLOURS = [
  0xb898f0, 0xcc88f0, 0xe078e8, 0xf070cc, 0xff68a8, 0xff6880, 0xff6858, 0xff8040, 0xffa030,
  0xfff0c0,
] as const;

/** Its sign and its quality: "/2" is a steel sword. */
export function weaponGlyph(weapon: MineWeapon, quality: number): MineGlyph {
  const colour = QUALITY_COLOURS[quality] ?? QUALITY_COLOURS[0];
  return { text: `${WEAPON_SIGNS[weapon]}${quality}`, colour };
}

/** "M3" is of level 3, "M~" is asleep, and "ME" is the boss. */
export function demonGlyph(level: number, isAsleep = false): MineGlyph {
  const rank = level < DEMON_COLOURS.length ? level : "E";
  const colour = DEMON_COLOURS[level - 1] ?? DEMON_COLOURS[0];
  return { text: `M${isAsleep ? "~" : rank}`, colour };
}
