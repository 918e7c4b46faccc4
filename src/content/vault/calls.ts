/** All that a pack can ask for by name: items' effects and powers, creatures' traits, and traps. */
import { tableOf } from "../../core/tables.ts";
import { diceOf, exactly, type Roll, spanning } from "./rolls.ts";

/** The parameters that a name takes, each with what holds if the pack doesn't give it. */
export interface Signature {
  help: string;
  amount?: Roll;
  chance?: number;
  /** Names from `CONDITIONS` or `ITEM_CLASSES`, or one word of the pack's own, such as "fire". */
  words?: "conditions" | "classes" | "element";
  /** A spell that has it needs a direction. */
  isAimed?: true;
}

export const EFFECTS = tableOf<Signature>()({
  nothing: { help: "Does nothing." },
  become: { help: "Brings on conditions.", amount: exactly(20), words: "conditions" },
  cure: { help: "Ends conditions.", words: "conditions" },
  haste: { help: "Hastes you. A second dose ends it, and you faint.", amount: spanning(4, 7) },
  heal: { help: "Heals a roll for each level; any over adds a hit point.", amount: diceOf(1, 4) },
  healGreatly: { help: "The same, but much over adds two.", amount: diceOf(1, 8) },
  mend: { help: "Heals one roll.", amount: diceOf(2, 4) },
  restoreMagic: { help: "Gives back magic points.", amount: diceOf(2, 6) },
  convertHealth: {
    help: "Turns hit points into magic points, but never the last.",
    amount: exactly(5),
  },
  poison: { help: "Takes strength, unless it is sustained.", amount: spanning(1, 3) },
  gainStrength: { help: "Adds strength.", amount: exactly(1) },
  restoreStrength: { help: "Brings strength back to its highest." },
  raiseLevel: { help: "Gives the experience for the next level." },
  nourish: { help: "Feeds you for so many turns.", amount: spanning(1100, 1499) },
  gainXp: { help: "Gives experience.", amount: exactly(1), chance: 1 },
  detectMagic: { help: "Marks the level's magic items, carried or not." },
  detect: { help: "Marks the level's items of some classes.", words: "classes" },
  magicMapping: { help: "Maps the level, with its secrets and traps." },
  holdCreatures: { help: "Stops waking creatures within so many cells.", amount: exactly(2) },
  identify: { help: "Identifies an item of some classes, or of any.", words: "classes" },
  enchantArmour: { help: "Betters and uncurses worn armour.", amount: exactly(1) },
  enchantWeapon: { help: "Betters and uncurses the wielded weapon.", amount: exactly(1) },
  protectArmour: { help: "Keeps worn armour from rusting." },
  removeCurse: { help: "Uncurses all that is equipped." },
  teleport: { help: "Moves you to a random spot." },
  createCreature: { help: "Makes a creature beside you." },
  aggravate: { help: "Wakes the level." },
  laughter: { help: "Only makes a noise." },
  light: { help: "Lights the room for good." },
  drainLife: { help: "Halves your hit points, and deals the rest among the room's creatures." },
  bolt: {
    help: "Fires a bolt that bounces.",
    amount: diceOf(6, 6),
    words: "element",
    isAimed: true,
  },
  magicMissile: {
    help: "Hurts the target, unless it saves.",
    amount: diceOf(1, 4, 1),
    isAimed: true,
  },
  sureMissile: {
    help: "Hurts the target. No save, armour or resistance helps.",
    amount: diceOf(2, 4),
    isAimed: true,
  },
  dig: { help: "Turns so many cells of wall into floor.", amount: exactly(6), isAimed: true },
  polymorph: { help: "Turns the target into any creature.", isAimed: true },
  makeInvisible: { help: "Turns the target invisible.", isAimed: true },
  hasteCreature: { help: "Hastes the target, or undoes slowing.", isAimed: true },
  slowCreature: { help: "Slows the target, or undoes haste.", isAimed: true },
  teleportAway: { help: "Moves the target to a random spot.", isAimed: true },
  teleportTo: { help: "Brings the target beside you.", isAimed: true },
  cancel: { help: "Takes away the target's specials, invisibility and disguise.", isAimed: true },
});
export type EffectName = keyof typeof EFFECTS;

/** What an item does while it is equipped. An `amount` is added to the item's own plus. */
export const POWERS = tableOf<Signature>()({
  protection: { help: "Adds to armour, and to saves against magic.", amount: exactly(0) },
  strength: { help: "Adds to strength.", amount: exactly(0) },
  accuracy: { help: "Adds to hit with the wielded weapon.", amount: exactly(0) },
  damage: { help: "Adds to the wielded weapon's damage.", amount: exactly(0) },
  evasion: { help: "Adds to evasion.", amount: exactly(0) },
  speed: { help: "Adds to speed.", amount: exactly(0) },
  regeneration: { help: "Heals each turn.", amount: exactly(1) },
  sustainStrength: { help: "Nothing saps your strength." },
  maintainArmour: { help: "Your armour doesn't rust." },
  seeInvisible: { help: "You see invisible creatures." },
  stealth: {
    help: "Mean creatures stay asleep. Under `sight lines`, all wake a fifth as readily.",
  },
  searching: { help: "You search each turn for free." },
  aggravation: { help: "Every creature is awake." },
  teleportation: { help: "Now and then you are moved to a random spot.", chance: 1 / 50 },
});
export type PowerName = keyof typeof POWERS;

export const TRAITS = tableOf<Signature>()({
  mean: { help: "May wake when you come or go. Under `sight lines`, wakes twice as readily." },
  greedy: { help: "Always wakes, and makes for its room's gold." },
  flying: { help: "Moves twice when it isn't beside you." },
  regenerating: { help: "Heals as time passes.", amount: exactly(1), chance: 1 / 3 },
  invisible: { help: "Can't be seen." },
  erratic: { help: "Some of its moves are random.", chance: 1 / 2 },
  rooted: { help: "Never moves." },
  mimics: { help: "Poses as an item until it is struck at." },
  holds: { help: "A hit holds you, and it squeezes harder each time." },
  freezes: { help: "A hit costs you turns. Too many is death.", amount: spanning(2, 3) },
  rusts: { help: "A hit rusts your armour." },
  sapsStrength: { help: "A hit takes strength, unless you save.", amount: exactly(1) },
  drainsLevel: { help: "A hit may take a level.", amount: diceOf(1, 10), chance: 0.15 },
  drainsHealth: { help: "A hit may take hit points for good.", amount: diceOf(1, 3), chance: 0.3 },
  stealsGold: { help: "A hit takes gold, and it vanishes. It drops gold when slain." },
  stealsItem: { help: "A hit takes a magic item, and it vanishes." },
  gazes: { help: "The first sight of it confuses, unless you save.", amount: spanning(19, 20) },
  breathes: { help: "Fires bolts.", amount: diceOf(6, 6), chance: 1 / 5, words: "element" },
  resists: { help: "Is unhurt by one kind of bolt.", words: "element" },
});
export type TraitName = keyof typeof TRAITS;

export const TRAPS = tableOf<Signature>()({
  fall: { help: "Drops you to the next level." },
  arrow: { help: "Shoots at you. A miss leaves its item behind.", amount: diceOf(1, 6) },
  gas: { help: "Puts you to sleep.", amount: exactly(5) },
  snare: { help: "Your next steps fail.", amount: exactly(3) },
  teleport: { help: "Moves you to a random spot." },
  dart: { help: "Shoots at you, and a hit may take strength.", amount: diceOf(1, 4) },
  rust: { help: "Rusts your armour." },
  mystery: { help: "Only says one of its sayings." },
});
export type TrapName = keyof typeof TRAPS;
