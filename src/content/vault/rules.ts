/** The rules among which a pack chooses. Packs spell every name here in snake_case. */

/** For each matter, its rules and what they mean. The first holds unless a pack names another. */
export const RULES = {
  combat: { d20: "d20 + level + bonuses must reach 11 + armour, which softens nothing." },
  sight: { rooms: "You see all of a lit room from inside it, and otherwise what is next to you." },
  diagonals: {
    clear: "A diagonal step or blow needs both cells beside it open.",
    free: "A diagonal step or blow needs one of the cells beside it open.",
  },
  hunger: { stomach: "You must eat, or faint and starve.", none: "You need no food." },
  healing: { quiet: "Wounds close when you aren't fighting.", none: "Only magic heals." },
  climbing: { withPrize: "Stairs lead up only with the prize.", free: "Stairs always lead up." },
  score: { gold: "Gold, and for a winner the worth of all that is carried." },
} as const;

export type Rules = { [Matter in keyof typeof RULES]: keyof (typeof RULES)[Matter] };

/** The word that opens a creature's entry. */
export const MINDS = {
  human: "The first such entry is the hero.",
  normal: "Sleeps until roused, then gives chase.",
  itemuser: "As normal.",
  spellcaster: "As normal.",
} as const;
export type MindName = keyof typeof MINDS;

/** A branch's `ltype`. */
export const LAYOUTS = {
  rooms: "Up to nine rooms and the passages between them, darker and more secret with depth.",
  town: "As rooms.",
} as const;
export type LayoutName = keyof typeof LAYOUTS;

/** The word that opens an item's entry. Carrying a `prize` out wins the game. */
export const ITEM_CLASSES = [
  "prize",
  "food",
  "weapon",
  "projectile",
  "armour",
  "ring",
  "stick",
  "potion",
  "scroll",
  "gold",
] as const;
export type ItemClass = (typeof ITEM_CLASSES)[number];

/** The ways of using an item that have effects: `on_quaff` and its kin. */
export const USES = ["quaff", "read", "zap", "eat"] as const;
export type UseName = (typeof USES)[number];

export const ITEM_FLAGS = {
  cursed: "Always cursed when found.",
  rustproof: "Never rusts.",
  scary: "No creature enters or strikes the cell where it lies. It crumbles if picked up twice.",
} as const;
export type ItemFlag = keyof typeof ITEM_FLAGS;
