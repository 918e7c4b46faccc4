/**
 * All that the screen shows. Recordings keep it for ever, so it holds nothing that the hero doesn't
 * know, and every glyph, colour and name needed to draw it without the pack.
 */
import type { TraitName } from "../../content/vault/calls.ts";
import type { Condition, Mark } from "../../content/vault/conditions.ts";
import type { Roll } from "../../content/vault/rolls.ts";
import type { ItemClass, MindName, Rules } from "../../content/vault/rules.ts";
import type { Terrain } from "../../content/vault/terrain.ts";
import { type Box, contains, type Point, type Size, stepsBetween } from "../../core/geometry.ts";
import type { Look, Spell } from "../../world/pack/types.ts";
import type { Ending, Slot, Sound } from "./state.ts";

export interface Named extends Look {
  name: string;
}

/** A creature. Its `name` is a bare noun: "bat". */
export interface Seen extends Named, Point {
  id: number;
}

/** An item. Its `name` is a whole phrase: "a +1,+1 mace", "2 blue potions". */
export interface Shown extends Named {
  class: ItemClass;
}

export interface CreatureFacts {
  description: string;
  level: number;
  health: number;
  fullHealth: number;
  mind: MindName;
  isFoe: boolean;
  accuracy: number;
  evasion: number;
  /** 10 is one move a turn. */
  speed: number;
  armour: number;
  attacks: Roll[];
  traits: TraitName[];
  marks: Mark[];
  isAwake: boolean;
  /** The chance that a blow hits, as far as the hero can tell: yours on it, and each of its own. */
  yourOdds: number;
  itsOdds: number;
}

export interface CreatureView extends Seen {
  /** Known by magic, not by sight. */
  isSensed: boolean;
  /** Null while you hallucinate. */
  facts: CreatureFacts | null;
}

export interface ThingView extends Shown, Point {}

export interface CarriedView extends Shown {
  letter: string;
  count: number;
  slot: Slot | null;
  /** The kind's id, once the hero knows it. */
  kind: string | null;
  /** Empty until then. */
  description: string;
  /** Whether its own pluses or charges are known. */
  isKnown: boolean;
  /** As far as the hero knows. */
  isCursed: boolean;
  /** Dice and armour without any plus that isn't known; null where they don't apply. */
  damage: Roll | null;
  thrown: Roll | null;
  armour: number | null;
  /** Of the whole stack. */
  weight: number;
  /** The name of the weapon that fires it. */
  launcher: string | null;
}

export interface TrapView extends Named, Point {
  description: string;
}

export interface StairView extends Named, Point {
  leadsUp: boolean;
  leadsDown: boolean;
  /** Either `ascend` or `descend` goes through one. */
  isPortal: boolean;
  /** The name of the branch that it leads to, if that is another. */
  branch: string | null;
}

export type SoundView = Omit<Sound, "turn">;

export type SpellView = Omit<Spell, "effects" | "level">;

/** A kind that has been identified, named or tried. */
export interface Discovery extends Look {
  class: ItemClass;
  /** "blue potion". */
  guise: string;
  /** "potion of healing", once it is known. */
  name: string | null;
  label: string | null;
}

export const HUNGERS = ["fed", "hungry", "weak", "faint"] as const;
export type Hunger = (typeof HUNGERS)[number];

export interface HeroView extends Named, Point {
  level: number;
  xp: number;
  nextXp: number | null;
  /** The experience at which this level began. */
  levelXp: number;
  health: number;
  fullHealth: number;
  magic: number;
  fullMagic: number;
  strength: number;
  fullStrength: number;
  armour: number;
  evasion: number;
  /** 10 is one move a turn. */
  speed: number;
  /** Of a blow by hand, with all that is known to add to it. `toHit` is the accuracy. */
  toHit: number;
  damage: Roll;
  gold: number;
  hunger: Hunger;
  conditions: Condition[];
  isHeld: boolean;
  hasPrize: boolean;
}

/** Some cells of a box whose top left is here: those that are `IN_PATCH` in its rows. */
export interface Patch extends Point {
  rows: string[];
}
export const IN_PATCH = "1";
export const NOT_IN_PATCH = "0";

/** The cells in sight: all of a lit room, those within `reach` steps, and those in clear `lines`. */
export interface Sight {
  room: Box | null;
  reach: number;
  lines: Patch | null;
}

/** One line of the score. */
export interface Worth {
  name: string;
  worth: number;
}

export interface VaultView extends Size {
  /** The pack's. */
  pack: string;
  title: string;
  diagonals: Rules["diagonals"];
  keys: Rules["keys"];
  screen: Rules["screen"];
  pickup: Rules["pickup"];
  victory: Rules["victory"];
  /** The name of the branch. */
  branch: string;
  /** If not, the hero forgets all but what is near. */
  isMapped: boolean;
  depth: number;
  deepest: number;
  turn: number;
  kills: number;
  hero: HeroView;
  /** In the codes of `TERRAIN`, or `UNCHARTED`. */
  rows: string[];
  terrain: Record<Terrain, Named>;
  sight: Sight;
  stairs: StairView[];
  traps: TrapView[];
  /** In sight or remembered. A creature in disguise is among them. */
  things: ThingView[];
  creatures: CreatureView[];
  sounds: SoundView[];
  /** Those that the hero can cast, given the points, in order of letter. */
  spells: SpellView[];
  /** In order of letter. Once the game is over, all of it is identified. */
  inventory: CarriedView[];
  slotsUsed: number;
  slots: number;
  /** Null unless weight limits what can be carried. */
  load: { weight: number; most: number } | null;
  discoveries: Discovery[];
  /** Until it is answered with `choose`, nothing else can be done. */
  question: { effect: string; letters: string[] } | null;
  /** The lines of `reckoning` add up to the score. */
  ending: (Ending & { score: number; reckoning: Worth[] }) | null;
}

export function isInView({ sight, hero }: { sight: Sight; hero: Point }, cell: Point): boolean {
  if (stepsBetween(hero, cell) <= sight.reach) return true;
  if (sight.lines && isInPatch(sight.lines, cell)) return true;
  return sight.room !== null && contains(sight.room, cell);
}

export function isInPatch({ x, y, rows }: Patch, cell: Point): boolean {
  return rows[cell.y - y]?.[cell.x - x] === IN_PATCH;
}
