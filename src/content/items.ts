import type { Colour } from "../core/colour.ts";
import { namesOf, tableOf } from "../core/tables.ts";

interface CategoryEntry {
  heading: string;
  glyph: string;
  colour: Colour;
}

/** In the order that a pack lists them. */
export const CATEGORIES = tableOf<CategoryEntry>()({
  weapon: { heading: "Weapons", glyph: ")", colour: 0x9cc8ff },
  armour: { heading: "Armour", glyph: "[", colour: 0x8fe0d8 },
  keepsake: { heading: "Keepsakes", glyph: "★", colour: 0xffc860 },
  food: { heading: "Food", glyph: "%", colour: 0xc8e070 },
  medical: { heading: "Medical", glyph: "!", colour: 0xff8f9f },
  artifact: { heading: "Artifacts", glyph: "*", colour: 0xff9cf0 },
  salvage: { heading: "Salvage", glyph: "(", colour: 0xf0dca8 },
});

export type Category = keyof typeof CATEGORIES;

/** Guns are weapons, but have a glyph of their own. */
export const GUN_GLYPH = "}";

interface ConditionEntry {
  affixes: number;
  /** Multiplies the price that the stats alone would give. */
  premium: number;
  colour: Colour;
}

export const CONDITIONS = tableOf<ConditionEntry>()({
  worn: { affixes: 0, premium: 1, colour: 0x94908a },
  plain: { affixes: 0, premium: 1, colour: 0xd4dae4 },
  fine: { affixes: 1, premium: 1.5, colour: 0x84c8ff },
  relic: { affixes: 2, premium: 3, colour: 0xffc860 },
});

export type Condition = keyof typeof CONDITIONS;
export const ALL_CONDITIONS = namesOf(CONDITIONS);

/** Where gear comes from: a machine shop, the crew's own lockers, an armoury, or somewhere holy. */
export type Source = "tool" | "crew" | "military" | "sacred";
