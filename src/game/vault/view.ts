/**
 * All that the screen shows. Recordings keep it for ever, so it holds nothing that the hero doesn't
 * know, and every glyph, colour and name needed to draw it without the pack.
 */
import type { TraitName } from "../../content/vault/calls.ts";
import type { Condition, Mark } from "../../content/vault/conditions.ts";
import type { Roll } from "../../content/vault/rolls.ts";
import type { ItemClass, Rules } from "../../content/vault/rules.ts";
import type { Terrain } from "../../content/vault/terrain.ts";
import { type Box, contains, type Point, type Size, stepsBetween } from "../../core/geometry.ts";
import type { Look } from "../../world/pack/types.ts";
import type { Ending, Slot } from "./state.ts";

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
}

export interface TrapView extends Named, Point {
  description: string;
}

export interface StairView extends Named, Point {
  leadsUp: boolean;
  leadsDown: boolean;
}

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
  health: number;
  fullHealth: number;
  strength: number;
  fullStrength: number;
  armour: number;
  /** Of a blow by hand, with all that is known to add to it. */
  toHit: number;
  damage: Roll;
  gold: number;
  hunger: Hunger;
  conditions: Condition[];
  isHeld: boolean;
  hasPrize: boolean;
}

/** The cells in sight: all of a lit room, and those within `reach` steps of the hero. */
export interface Sight {
  room: Box | null;
  reach: number;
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
  /** The name of the branch. */
  branch: string;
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
  /** In order of letter. Once the game is over, all of it is identified. */
  inventory: CarriedView[];
  slotsUsed: number;
  slots: number;
  discoveries: Discovery[];
  /** Until it is answered with `choose`, nothing else can be done. */
  question: { effect: string; letters: string[] } | null;
  /** The lines of `reckoning` add up to the score. */
  ending: (Ending & { score: number; reckoning: Worth[] }) | null;
}

export function isInView({ sight, hero }: { sight: Sight; hero: Point }, cell: Point): boolean {
  if (stepsBetween(hero, cell) <= sight.reach) return true;
  return sight.room !== null && contains(sight.room, cell);
}
