import type { Colour } from "../core/colour.ts";
import { namesOf, tableOf } from "../core/tables.ts";

interface OreEntry {
  name: string;
  colour: Colour;
  /** In credits a ton, at a typical market. */
  value: number;
  /** 0 is found everywhere; 2 is a lucky day, outside a rubble field. */
  rarity: 0 | 1 | 2;
  /** The side of the frost line that it is found on, if only one. */
  zone?: "warm" | "cold";
}

/** Cheapest first. */
export const ORES = tableOf<OreEntry>()({
  "black-carbon": { name: "black carbon", colour: 0x9c94a8, value: 8, rarity: 0 },
  "blue-ice": { name: "blue ice", colour: 0x8cdcff, value: 10, rarity: 0, zone: "cold" },
  iron: { name: "iron", colour: 0xd89478, value: 11, rarity: 0 },
  brimstone: { name: "brimstone", colour: 0xe0e860, value: 13, rarity: 0, zone: "warm" },
  malachite: { name: "malachite", colour: 0x50d8a0, value: 17, rarity: 1 },
  cobalt: { name: "cobalt", colour: 0x7890ff, value: 22, rarity: 1, zone: "cold" },
  cinnabar: { name: "cinnabar", colour: 0xff6860, value: 25, rarity: 1, zone: "warm" },
  electrum: { name: "electrum", colour: 0xffd050, value: 42, rarity: 2 },
  iridium: { name: "iridium", colour: 0xe8f0ff, value: 58, rarity: 2 },
  "choir-glass": { name: "choir-glass", colour: 0xf0a0ff, value: 85, rarity: 2, zone: "cold" },
});

export type Ore = keyof typeof ORES;
export const ALL_ORES = namesOf(ORES);
