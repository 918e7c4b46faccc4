/** The rules among which a pack chooses. Packs spell every name here in snake_case. */

/** For each matter, its rules and what they mean. The first holds unless a pack names another. */
export const RULES = {
  combat: {
    d20: "d20 + level + accuracy must reach 11 + evasion.",
    evasion: "The odds of a hit are twice accuracy to evasion, from 5% to 95%.",
  },
  armourClass: {
    deflects: "Armour adds to evasion.",
    softens: "Armour takes from 0 up to its own figure off each blow.",
  },
  time: {
    turns: "Everyone moves once a turn, whatever their speed.",
    energy: "Everyone gains their speed in energy each turn, and a move costs 10.",
  },
  sight: {
    rooms: "You see all of a lit room from inside it, and otherwise what is next to you.",
    lines: "You see whatever nothing hides, as far as `sight_range`.",
  },
  hearing: { none: "You know only what you see.", sounds: "Sounds out of sight are marked." },
  doors: { none: "Rooms have bare doorways.", hinged: "Rooms have doors that open and close." },
  stairs: {
    single: "One staircase leads both ways, and you arrive anywhere.",
    paired: "One leads up and one down, and you arrive on the one that leads back.",
  },
  levels: { fresh: "A level is made anew at each visit.", kept: "A level stays as you left it." },
  diagonals: {
    clear: "A diagonal step or blow needs both cells beside it open.",
    free: "A diagonal step or blow needs one of the cells beside it open.",
  },
  hunger: { stomach: "You must eat, or faint and starve.", none: "You need no food." },
  healing: {
    quiet: "Wounds close when you aren't fighting.",
    steady: "Wounds close all the time, wholly in `healing_turns`.",
    none: "Only magic heals.",
  },
  pickup: {
    walking: "You pick up what you walk over.",
    explicit: "You pick up only gold without being told to.",
  },
  carrying: {
    slots: "Each item takes a slot, and so does a bundle.",
    weight: "Each stack takes a slot, and all may weigh up to `most_weight`.",
  },
  wearing: {
    strict: "One suit of armour must come off before another goes on.",
    swapping: "Wearing one suit takes off the other.",
  },
  appraisal: {
    magic: "A weapon's pluses are hidden until it is identified, and armour's until it is worn.",
    handling: "You know the pluses of weapons and armour once you pick them up.",
  },
  climbing: {
    withPrize: "In the first branch, stairs lead up only with the prize.",
    free: "Stairs always lead up.",
  },
  victory: { prize: "Carry the prize out to win.", foe: "Kill a `foe` to win." },
  score: {
    gold: "Gold, and for a winner the worth of all that is carried.",
    deeds: "Experience and gold, with `depth_score` for each level down and `victory_score`.",
  },
  naming: { given: "The hero goes by the player's name.", asked: "The player names each hero." },
  keys: { rogue: "The keys are Rogue's.", downfall: "The keys are Downfall's." },
  screen: {
    statusLine: "The map, with a status line under it.",
    panels: "Messages, stats, map and inventory, side by side.",
  },
} as const;

export type Rules = { [Matter in keyof typeof RULES]: keyof (typeof RULES)[Matter] };

/** The word that opens a creature's entry. */
export const MINDS = {
  human: "The first such entry is the hero. Any other keeps the peace until it is hurt.",
  normal: "Sleeps until roused, then gives chase.",
  itemuser: "As normal, but opens doors, and picks up and uses items.",
  spellcaster: "As normal, but opens doors and casts its spells.",
} as const;
export type MindName = keyof typeof MINDS;

/** A branch's `ltype`. */
export const LAYOUTS = {
  rooms: "Up to nine rooms and the passages between them, darker and more secret with depth.",
  halls: "Rooms of many shapes, with pillars and loops.",
  caves: "Winding caverns.",
  town: "Streets of houses round a square.",
  labyrinth: "One maze, whose way out is far from where you arrive.",
  lair: "A great pillared chamber, with its boss at the far end.",
} as const;
export type LayoutName = keyof typeof LAYOUTS;

/** The word that opens an item's entry. */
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
  needsLauncher: "Can't be thrown by hand, only `fired`.",
  rustproof: "Never rusts.",
  scary: "No creature enters or strikes the cell where it lies. It crumbles if picked up twice.",
} as const;
export type ItemFlag = keyof typeof ITEM_FLAGS;
