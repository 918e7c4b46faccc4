import { namesOf, tableOf } from "../core/tables.ts";
import type { Damage } from "./damage.ts";
import type { Source } from "./items.ts";

export const SLOTS = ["head", "body", "hands", "feet"] as const;
export type Slot = (typeof SLOTS)[number];

/** How much comes off a blow of each kind. */
export type Guards = Readonly<Partial<Record<Damage, number>>>;

export interface ArmourEntry {
  name: string;
  about: string;
  source: Source;
  slot: Slot;
  guards: Guards;
  /** How many blows it can soften. */
  durability: number;
  grams: number;
  stopsBleeding?: boolean;
  /** The wearer can't be knocked back. */
  anchors?: boolean;
  /** Its name is already plural: "gauntlets". */
  isPair?: boolean;
}

const HEAD = { slot: "head" } as const;
const BODY = { slot: "body" } as const;
const HANDS = { slot: "hands", isPair: true } as const;
const FEET = { slot: "feet", isPair: true } as const;

// biome-ignore format: each piece reads best as three lines
export const ARMOUR = tableOf<ArmourEntry>()({
  "vac-helmet": {
    ...HEAD, name: "vac-helmet", source: "crew", grams: 2200,
    about: "Someone else's breath has fogged the visor for good.",
    guards: { pierce: 1, blunt: 1 }, durability: 30,
  },
  "welding-mask": {
    ...HEAD, name: "welding mask", source: "tool", grams: 900,
    about: "Turns the world a dim, safe green.",
    guards: { burn: 2 }, durability: 26,
  },
  "dust-veil": {
    ...HEAD, name: "dust veil", source: "crew", grams: 200,
    about: "Glass-fibre gauze, woven for storms that strip paint.",
    guards: { cut: 1, burn: 1 }, durability: 16,
  },
  "boarding-helm": {
    ...HEAD, name: "boarding helm", source: "military", grams: 3200,
    about: "Built to go through a hatch first.",
    guards: { blunt: 2, cut: 1, pierce: 1 }, durability: 40,
  },
  "choir-hood": {
    ...HEAD, name: "choir-hood", source: "sacred", grams: 400,
    about: "Felted thick over the ears, so that a singer survives the song.",
    guards: { hymn: 2 }, durability: 24,
  },

  "flight-jacket": {
    ...BODY, name: "flight-jacket", source: "crew", grams: 1800,
    about: "The lining tightens round a wound by itself.",
    guards: { cut: 2, blunt: 1 }, durability: 30, stopsBleeding: true,
  },
  "patched-vac-suit": {
    ...BODY, name: "patched vac-suit", source: "crew", grams: 4500,
    about: "More patch than suit. Each one was a lesson.",
    guards: { pierce: 1, burn: 1, shock: 1 }, durability: 28,
  },
  "furnace-apron": {
    ...BODY, name: "furnace apron", source: "tool", grams: 3400,
    about: "Scorched black in front and spotless behind.",
    guards: { burn: 3, cut: 1 }, durability: 34,
  },
  "sand-wrap": {
    ...BODY, name: "sand-wrap", source: "crew", grams: 1000,
    about: "Nine metres of waxed cloth, wound in the proper order.",
    guards: { cut: 1, burn: 2 }, durability: 20, stopsBleeding: true,
  },
  "flak-vest": {
    ...BODY, name: "flak vest", source: "military", grams: 4000,
    about: "Ceramic tiles in canvas pockets. It clinks.",
    guards: { pierce: 3 }, durability: 32,
  },
  "plate-cuirass": {
    ...BODY, name: "plate cuirass", source: "military", grams: 8500,
    about: "Hull alloy, cut to the figure of someone who ate better.",
    guards: { cut: 3, blunt: 2, pierce: 2 }, durability: 50,
  },
  "warded-cope": {
    ...BODY, name: "warded cope", source: "sacred", grams: 2400,
    about: "Stitched all over with copper staves, every note a rest.",
    guards: { hymn: 3, shock: 1 }, durability: 28,
  },

  "insulated-gauntlets": {
    ...HANDS, name: "insulated gauntlets", source: "tool", grams: 700,
    about: "Rubber to the elbow, stamped with a voltage and a prayer.",
    guards: { shock: 2 }, durability: 28,
  },
  "rigger-gloves": {
    ...HANDS, name: "rigger gloves", source: "crew", grams: 300,
    about: "Wire-palmed, for hauling on frayed cable.",
    guards: { cut: 1 }, durability: 24,
  },
  "duelling-bracers": {
    ...HANDS, name: "duelling bracers", source: "military", grams: 1100,
    about: "Every scratch has been engraved with a date.",
    guards: { cut: 1, pierce: 1 }, durability: 34,
  },
  "prayer-bands": {
    ...HANDS, name: "prayer bands", source: "sacred", grams: 200,
    about: "Knotted cords that grow warm near anything singing.",
    guards: { hymn: 1, burn: 1 }, durability: 18,
  },

  "mag-boots": {
    ...FEET, name: "mag-boots", source: "tool", grams: 3000,
    about: "They take hold of the deck and have to be asked to let go.",
    guards: { blunt: 1 }, durability: 36, anchors: true,
  },
  "deck-shoes": {
    ...FEET, name: "deck shoes", source: "crew", grams: 500,
    about: "Gum soles, for wet floors and bad wiring.",
    guards: { shock: 1 }, durability: 22,
  },
  "trench-greaves": {
    ...FEET, name: "trench greaves", source: "military", grams: 2400,
    about: "Most of what lives in a wreck is ankle high.",
    guards: { pierce: 1, cut: 1 }, durability: 40,
  },
  "firewalker-sandals": {
    ...FEET, name: "firewalker sandals", source: "sacred", grams: 600,
    about: "Faith, with an asbestos sole.",
    guards: { burn: 1, hymn: 1 }, durability: 22,
  },
});

export type ArmourKind = keyof typeof ARMOUR;
export const ALL_ARMOUR = namesOf(ARMOUR);
