import type { Range } from "../core/dice.ts";
import { namesOf, tableOf } from "../core/tables.ts";
import type { Damage } from "./damage.ts";
import type { Source } from "./items.ts";

export const HANDS = ["melee", "gun"] as const;
export type Hand = (typeof HANDS)[number];

export interface GunStats {
  /** How many degrees a shot may stray to either side. */
  spread: number;
  pellets: number;
  magazine: number;
  /** In cells. */
  range: number;
  /** How many steps away it wakes sleepers. */
  noise: number;
  /** Its rounds carry on through what they hit. */
  fast: boolean;
}

export interface WeaponEntry {
  name: string;
  about: string;
  source: Source;
  damageType: Damage;
  /** For each blow, or each pellet. */
  damage: Range;
  grams: number;
  /** How often a blow lands. A gun's odds come from its spread instead. */
  accuracy: number;
  /** A blow also strikes every other monster next to you. */
  sweeps?: boolean;
  /** Does double to a monster that isn't yet hunting, or is stunned. */
  ambushes?: boolean;
  /** Only guns have this. */
  gun?: GunStats;
}

const GUN = { accuracy: 1 };
const BARREL = { pellets: 1, noise: 14, fast: false };

const hits = (min: number, max: number): Range => ({ min, max });

// biome-ignore format: each weapon reads best as three lines
export const WEAPONS = tableOf<WeaponEntry>()({
  "cutting-torch": {
    name: "cutting torch", source: "tool", grams: 1500,
    about: "Made for opening hatches. It isn't fussy about what else it opens.",
    damageType: "burn", damage: hits(2, 5), accuracy: 0.9,
  },
  "pry-bar": {
    name: "pry bar", source: "tool", grams: 2200,
    about: "A yard of steel with a claw at one end.",
    damageType: "blunt", damage: hits(3, 6), accuracy: 0.95,
  },
  "hull-maul": {
    name: "hull maul", source: "tool", grams: 6500,
    about: "Flattens buckled plate, when it arrives where you meant it to.",
    damageType: "blunt", damage: hits(6, 12), accuracy: 0.65,
  },
  "core-drill": {
    name: "core drill", source: "tool", grams: 4200,
    about: "Takes a neat round sample from anything that holds still.",
    damageType: "pierce", damage: hits(5, 8), accuracy: 0.7, ambushes: true,
  },
  "arc-wand": {
    name: "arc-wand", source: "tool", grams: 900,
    about: "A line tester with its fuse bridged by a nail.",
    damageType: "shock", damage: hits(2, 5), accuracy: 0.95, ambushes: true,
  },
  cleaver: {
    name: "cleaver", source: "crew", grams: 1100,
    about: "The cook kept it sharper than the menu called for.",
    damageType: "cut", damage: hits(4, 7), accuracy: 0.9,
  },
  "rigging-knife": {
    name: "rigging knife", source: "crew", grams: 300,
    about: "Short, quick, and best introduced from behind.",
    damageType: "cut", damage: hits(2, 5), accuracy: 0.98, ambushes: true,
  },
  "cargo-chain": {
    name: "cargo chain", source: "crew", grams: 4800,
    about: "Two metres of links and a shackle. Clears a space.",
    damageType: "blunt", damage: hits(2, 6), accuracy: 0.75, sweeps: true,
  },
  "boarding-axe": {
    name: "boarding axe", source: "military", grams: 3400,
    about: "Swung in a full circle, by people with no friends nearby.",
    damageType: "cut", damage: hits(4, 9), accuracy: 0.75, sweeps: true,
  },
  "duelling-foil": {
    name: "duelling foil", source: "military", grams: 700,
    about: "Finds the gap in anything, and is smug about it.",
    damageType: "pierce", damage: hits(4, 6), accuracy: 0.98,
  },
  "riot-stave": {
    name: "riot stave", source: "military", grams: 2600,
    about: "Issued for mutinies. The cell in its grip still hums.",
    damageType: "shock", damage: hits(4, 8), accuracy: 0.8,
  },
  censer: {
    name: "censer", source: "sacred", grams: 3000,
    about: "Live coals in a brass cage, on a long chain.",
    damageType: "burn", damage: hits(3, 6), accuracy: 0.75, sweeps: true,
  },
  "tuning-blade": {
    name: "tuning blade", source: "sacred", grams: 1400,
    about: "Two tines and no edge. It holds one note, and things come apart at it.",
    damageType: "hymn", damage: hits(3, 7), accuracy: 0.9,
  },

  "rivet-gun": {
    ...GUN, name: "rivet gun", source: "tool", grams: 2500,
    about: "The guard that stops it firing into open air has been filed off.",
    damageType: "pierce", damage: hits(3, 6),
    gun: { ...BARREL, spread: 7, magazine: 6, range: 9 },
  },
  "slag-thrower": {
    ...GUN, name: "slag thrower", source: "tool", grams: 5200,
    about: "Spits hot brazing metal, not far and not straight.",
    damageType: "burn", damage: hits(1, 3),
    gun: { ...BARREL, spread: 20, pellets: 4, magazine: 3, range: 4, noise: 8 },
  },
  "disc-slinger": {
    ...GUN, name: "disc slinger", source: "tool", grams: 3300,
    about: "A plate saw that lets go of its blade.",
    damageType: "cut", damage: hits(4, 8),
    gun: { ...BARREL, spread: 9, magazine: 4, range: 8, noise: 9 },
  },
  "flare-pistol": {
    ...GUN, name: "flare pistol", source: "crew", grams: 800,
    about: "One cry for help at a time.",
    damageType: "burn", damage: hits(7, 11),
    gun: { ...BARREL, spread: 8, magazine: 1, range: 10 },
  },
  "slug-revolver": {
    ...GUN, name: "slug revolver", source: "crew", grams: 1300,
    about: "Soft rounds that flatten on a hull instead of holing it.",
    damageType: "blunt", damage: hits(3, 7),
    gun: { ...BARREL, spread: 8, magazine: 5, range: 9, noise: 18 },
  },
  needler: {
    ...GUN, name: "needler", source: "crew", grams: 600,
    about: "Makes a sound like someone tutting.",
    damageType: "pierce", damage: hits(1, 3), ambushes: true,
    gun: { ...BARREL, spread: 4, pellets: 2, magazine: 12, range: 8, noise: 3 },
  },
  scattergun: {
    ...GUN, name: "scattergun", source: "military", grams: 3600,
    about: "Settles everything in the next few metres, and tells the whole ship.",
    damageType: "cut", damage: hits(1, 3),
    gun: { ...BARREL, spread: 15, pellets: 5, magazine: 2, range: 7, noise: 22 },
  },
  "coil-rifle": {
    ...GUN, name: "coil rifle", source: "military", grams: 4600,
    about: "Check what is behind the target, and what is behind that.",
    damageType: "pierce", damage: hits(6, 10),
    gun: { ...BARREL, spread: 3, magazine: 2, range: 15, noise: 20, fast: true },
  },
  "storm-carbine": {
    ...GUN, name: "storm carbine", source: "military", grams: 3100,
    about: "Forks on the way out. The air tastes of coins afterwards.",
    damageType: "shock", damage: hits(2, 4),
    gun: { ...BARREL, spread: 9, pellets: 2, magazine: 5, range: 8 },
  },
  "breach-cannon": {
    ...GUN, name: "breach cannon", source: "military", grams: 7500,
    about: "For doors that have refused every other argument.",
    damageType: "blunt", damage: hits(9, 16),
    gun: { ...BARREL, spread: 12, magazine: 1, range: 6, noise: 26 },
  },
  "psalm-horn": {
    ...GUN, name: "psalm-horn", source: "sacred", grams: 2000,
    about: "Wind the key, point the bell, and it sings a three-part chord.",
    damageType: "hymn", damage: hits(1, 4),
    gun: { ...BARREL, spread: 14, pellets: 3, magazine: 4, range: 7, noise: 20 },
  },
  "vigil-lamp": {
    ...GUN, name: "vigil lamp", source: "sacred", grams: 1700,
    about: "Its shutter opens on a thread of light, with a voice somewhere inside it.",
    damageType: "hymn", damage: hits(4, 6),
    gun: { ...BARREL, spread: 2, magazine: 2, range: 12, noise: 5 },
  },
});

export type WeaponKind = keyof typeof WEAPONS;
export const ALL_WEAPONS = namesOf(WEAPONS);

/** What every salvager starts with, one for each hand. */
export const KIT: Readonly<Record<Hand, WeaponKind>> = { melee: "cutting-torch", gun: "rivet-gun" };
