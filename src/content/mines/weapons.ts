export const MINE_WEAPONS = ["sword", "axe", "spear", "warhammer"] as const;
export type MineWeapon = (typeof MINE_WEAPONS)[number];

/** A weapon's quality is its place in this list, from 0. */
export const QUALITIES = ["training", "iron", "steel", "mithril", "adamant", "vorpal"] as const;
