export const MINE_WEAPONS = ["sword", "axe", "spear", "warhammer"] as const;
export type MineWeapon = (typeof MINE_WEAPONS)[number];

/** A weapon's quality is its place in this list, from 0. */
export const QUALITIES = ["training", "iron", "steel", "mithril", "adamant", "vorpal"] as const;

export const VORPAL = QUALITIES.length - 1;

export interface Arm {
  weapon: MineWeapon;
  quality: number;
}

export const FIRST_ARM: Arm = { weapon: "sword", quality: 0 };

/** These are slow to bring round: a calm hero who has just been hit swings them fuzzily. */
export const HEAVY_WEAPONS: readonly MineWeapon[] = ["axe", "warhammer"];

/** Each blow of a whirlwind or a spear charge is worth this many of the last, up to a limit. */
export const COMBO = { growth: 2, most: 1024 };

/** Each is added to the warhammer's quality: its weight against a demon's level, cells, rounds. */
export const HAMMER = { weight: 2, push: 2, knock: 1 };

/** "iron axe". */
export function armName({ weapon, quality }: Arm): string {
  return `${QUALITIES[quality]} ${weapon}`;
}
