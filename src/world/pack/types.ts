/** A whole game for the vault engine, as read from a pack's files. Every chance is from 0 to 1. */
import type { EffectName, PowerName, TraitName, TrapName } from "../../content/vault/calls.ts";
import type { Figures } from "../../content/vault/figures.ts";
import type { Roll } from "../../content/vault/rolls.ts";
import type {
  ItemClass,
  ItemFlag,
  LayoutName,
  MindName,
  Rules,
  UseName,
} from "../../content/vault/rules.ts";
import type { Terrain } from "../../content/vault/terrain.ts";
import type { Colour } from "../../core/colour.ts";
import type { Size } from "../../core/geometry.ts";

export interface Look {
  /** One printable cell. */
  glyph: string;
  colour: Colour;
}

/** One of the engine's names, with each parameter that its `Signature` takes. */
export interface Call<Name extends string> {
  name: Name;
  /** 0 if it takes none. */
  amount: Roll;
  /** 1 if it takes none. */
  chance: number;
  words: string[];
}

/** The dangers, as `dangerOf` gives them, at which something is found. */
export interface Depths {
  from: number;
  to: number;
}

export interface Spell {
  /** No two in a pack have the same name, or the same letter. */
  name: string;
  letter: string;
  description: string;
  /** In magic points. */
  cost: number;
  /** The hero can cast it from this level on. */
  level: number;
  effects: Call<EffectName>[];
  /** One of its effects needs a direction. */
  isAimed: boolean;
}

export interface CreatureKind extends Look {
  /** No two in a pack are the same. */
  name: string;
  /** One line, or empty. So too for items and traps. */
  description: string;
  mind: MindName;
  /** The six fields of `stats`, of which damage is the first of the attacks. */
  health: Roll;
  attacks: Roll[];
  accuracy: Roll;
  evasion: Roll;
  /** More is better, and 0 is bare skin. */
  armour: Roll;
  speed: Roll;
  level: number;
  /** Before the bonus for its hit points. */
  xp: number;
  /** The chance that it holds an item. */
  carries: number;
  wanders: boolean;
  traits: Call<TraitName>[];
  magic: Roll;
  /** The names of those that it knows. */
  spells: string[];
  /** The ids of the items that it starts with. */
  kit: string[];
  /** Null leaves it to its rank. */
  depths: Depths | null;
  /** It is found only in a branch that names it. */
  isNative: boolean;
  /** Under `victory foe`, killing it wins. */
  isFoe: boolean;
}

export interface ItemKind extends Look {
  /** Its class and name: "potion/healing". */
  id: string;
  class: ItemClass;
  /** Without its class's noun: "healing", "long sword". */
  name: string;
  description: string;
  weight: number;
  /** Against the others of its class. More is commoner, and 0 is never found. */
  odds: number;
  worth: number;
  /** How many are found together. With a bundle, any number of them take one slot. */
  bundle: Roll | null;
  /** When wielded, and when thrown by hand. */
  damage: Roll;
  thrown: Roll;
  /** The id of what must be wielded to fire it, and its damage then. */
  fired: { from: string; damage: Roll } | null;
  /** The chance that a hit uses it up, when it is thrown or fired. */
  breaks: number;
  /** Each is rolled once, as an item is made. These two add to its pluses. */
  toHit: Roll;
  toDamage: Roll;
  armour: Roll;
  charges: Roll;
  /** Null if it is found at any. */
  depths: Depths | null;
  /** If there are any, it is found with one of these as its plus, and cursed if that is negative. */
  pluses: number[];
  /** Extra food used on a turn, while it is equipped or, for a prize, carried. */
  hunger: { amount: number; chance: number };
  effects: Record<UseName, Call<EffectName>[]>;
  powers: Call<PowerName>[];
  flags: ItemFlag[];
}

/** What an unknown kind of item may pass for: an "oak" "staff". */
export interface Guise {
  name: string;
  noun: string;
  colour: Colour;
  /** When wielded, in place of the kind's own. */
  damage: Roll | null;
}

/** What the kinds of one class share. They start unknown if it has guises or syllables. */
export interface ClassKind extends Look {
  /** As in "potion of healing"; empty where kinds go by their names alone. */
  noun: string;
  /** Against the other classes. */
  odds: number;
  /** The chances of being found worse and cursed, or else better, and by how much. */
  cursed: number;
  blessed: number;
  enchantment: Roll;
  /** At least one for each kind, or none. */
  guises: Guise[];
  /** Titles are made of these. */
  syllables: string[];
}

export interface TrapKind extends Look {
  name: string;
  description: string;
  odds: number;
  does: Call<TrapName>;
  /** The id of what it shoots. */
  item: string | null;
  sayings: string[];
}

/** A level: depths count from 1 in each branch, and depth 0 is the way out. */
export interface Place {
  branch: string;
  depth: number;
}

export interface Branch extends Size {
  id: string;
  name: string;
  /** Null if it has no bottom. */
  levels: number | null;
  layout: LayoutName;
  /** Of its last level, if that differs. */
  lastLayout: LayoutName | null;
  /** Of its floors, its walls and the stairs into it, in place of the terrain's own. */
  floor: Colour | null;
  wall: Colour | null;
  colour: Colour | null;
  /** How many on a level. Null leaves it to the layout. */
  creatureCount: Roll | null;
  itemCount: Roll | null;
  /** The ids of items that lie on its last level. */
  rewards: string[];
  /** The names of those found here. Null is all. */
  creatures: string[] | null;
  /** The name of one who waits on its last level, and is found nowhere else. */
  boss: string | null;
  /** How deep its first level counts as, for what is found there. */
  danger: number;
  /** The chance that a level has lava. */
  lava: number;
  isPortal: boolean;
  isMapped: boolean;
}

/** Stairs lead down `from` one level `to` the other, and back up. */
export interface Connection {
  from: Place;
  to: Place;
}

/** Something that the hero starts with, identified. */
export interface KitItem {
  kind: string;
  count: Roll;
  /** To hit for a weapon; otherwise to armour, or to its powers. */
  plus: number;
  damagePlus: number;
  isEquipped: boolean;
}

/** What a strength of at least `from` adds. */
export interface StrengthBand {
  from: number;
  hit: number;
  damage: number;
}

export interface Pack {
  name: string;
  title: string;
  /** A sentence or two on what the hero has come for. */
  blurb: string;
  rules: Rules;
  figures: Figures;
  /** The experience for level 2, level 3 and so on. */
  xpLevels: number[];
  /** Weakest first. With none, strength adds nothing. */
  strengthBands: StrengthBand[];
  hero: CreatureKind;
  kit: KitItem[];
  /** In order of letter. */
  spells: Spell[];
  /** Without the hero, in order of rank: the shallowest first. */
  creatures: CreatureKind[];
  classes: Record<ItemClass, ClassKind>;
  items: ItemKind[];
  traps: TrapKind[];
  terrain: Record<Terrain, Look & { name: string }>;
  /** The game begins at the top of the first. */
  branches: [Branch, ...Branch[]];
  connections: Connection[];
}
