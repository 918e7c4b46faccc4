import { tableOf } from "../core/tables.ts";
import type { TileKind } from "./tiles.ts";

/** The mark that a disaster leaves in a room: a few things at its heart, and a spread around them. */
export interface Scar {
  heart: TileKind;
  /** How many cells the heart takes, where it began. */
  size: number;
  /** Whether those cells make one mass, or lie about the room. */
  isMassed: boolean;
  spread: readonly TileKind[];
}

export const SCARS = tableOf<Scar>()({
  fire: { heart: "blaze", size: 4, isMassed: true, spread: ["ash", "ash", "debris"] },
  breach: { heart: "breach", size: 7, isMassed: true, spread: ["frost", "frost", "debris"] },
  siege: { heart: "barricade", size: 5, isMassed: true, spread: ["stain", "debris", "floor"] },
  growth: { heart: "fungus", size: 4, isMassed: false, spread: ["moss"] },
  infestation: { heart: "nest", size: 4, isMassed: false, spread: ["rust", "rust", "debris"] },
  flood: { heart: "pool", size: 8, isMassed: true, spread: ["puddle"] },
  arcing: { heart: "live-cable", size: 3, isMassed: false, spread: ["debris", "ash", "floor"] },
  glass: { heart: "crystal", size: 4, isMassed: false, spread: ["frost", "floor"] },
  rite: { heart: "candles", size: 4, isMassed: false, spread: ["sigil", "floor"] },
  deaths: { heart: "remains", size: 5, isMassed: false, spread: ["stain", "floor", "floor"] },
  cold: { heart: "remains", size: 3, isMassed: false, spread: ["frost"] },
});

export type ScarKind = keyof typeof SCARS;
