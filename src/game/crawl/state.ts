import type { MonsterKind } from "../../content/monsters.ts";
import type { People } from "../../content/peoples.ts";
import type { Mood } from "../../content/sky/aspects.ts";
import type { Boons } from "../../content/sky/boons.ts";
import type { DiceState } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import type { Deck } from "../../world/derelict/deck.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { WreckOrRuin } from "../../world/ruin/ruin.ts";
import type { Gear } from "../items/gear.ts";
import type { Pile } from "../items/piles.ts";
import type { Memory } from "../turns/memory.ts";
import type { Lore } from "./lore.ts";

/** Before any boon. */
export const MAX_HEALTH = 24;

/**
 * A stunned creature loses its next turn, and is then reeling until the one after. It can't be
 * stunned again while it reels, so nothing is ever kept from acting for good.
 */
export const FOOTINGS = ["firm", "stunned", "reeling"] as const;

/** A fallen monster lies where it dropped, out of the way, until it rises. */
export const AWARENESS = ["dormant", "stirring", "hunting", "fallen"] as const;

interface Body extends Point {
  health: number;
  /** The health that it will lose next turn; one less each turn after. */
  bleeding: number;
  /** How many more turns it will burn. */
  burning: number;
  footing: (typeof FOOTINGS)[number];
}

export interface Player extends Body {
  /** Health still to come from food. */
  digesting: number;
}

export interface Monster extends Body {
  id: number;
  kind: MonsterKind;
  awareness: (typeof AWARENESS)[number];
  /** Turns until it can next do whatever is special to it: step, hatch, howl, rise. */
  cooldown: number;
  /** Rounds fired since it last reloaded. */
  spent: number;
  /** It has given warning that it will burst, howl or charge next turn: the way it is facing. */
  windUp?: Point;
  /** It is holding on to you. */
  isLatched?: boolean;
  /** What it has stolen. */
  loot?: Stack;
  /** There is a price on its head. */
  quarry?: Named;
}

/** Someone or something that an errand has put here. */
export interface Named {
  tag: string;
  name: string;
}

/** They hide, and are left alone, until you find them. */
export const BEARINGS = ["hiding", "following", "cowering"] as const;

export interface Survivor extends Point, Named {
  people: People;
  health: number;
  bearing: (typeof BEARINGS)[number];
  /** The turn on which they last spoke. */
  spoke: number;
}

export const PURPOSES = ["keepsake", "quarry", "survivor"] as const;

/** What you came for. */
export interface Purpose extends Named {
  type: (typeof PURPOSES)[number];
}

export const FATES = ["slain", "rescued", "died"] as const;
export type Fate = (typeof FATES)[number];

/** Those of a birth sign's boons that count on foot. */
export type CrawlBoons = Pick<Boons, "health" | "lamp" | "aim" | "stealth" | "medpatch">;

export interface CrawlOmen {
  mood: Mood;
  name: string;
}

/** A burning cell. */
export interface Fire extends Point {
  turns: number;
}

/** What was in each cell when you last saw it. A cell that you haven't seen is as it began. */
export interface LastSeen {
  deck: Deck;
  piles: Pile[];
}

/** One visit to a wreck or a ruin, complete in itself: it can be saved and resumed as it stands. */
export interface Crawl {
  wreck: WreckOrRuin;
  turn: number;
  dice: DiceState;
  player: Player;
  gear: Gear;
  lore: Lore;
  monsters: Monster[];
  /** The latest monster `id` given out. */
  lastId: number;
  piles: Pile[];
  fires: Fire[];
  memory: Memory;
  lastSeen: LastSeen;
  /** Indices into the wreck's logs. */
  logsRead: number[];
  kills: number;
  boons: CrawlBoons;
  /** As it stood when you boarded. */
  omen: CrawlOmen | null;
  survivors: Survivor[];
  purposes: Purpose[];
  /** The tags of everything that has ever been planted here. */
  planted: string[];
  /** What has become of quarries and survivors on this visit. */
  fates: { tag: string; fate: Fate }[];
  /** The roaming kinds that were here at first, of which more may come. */
  natives: MonsterKind[];
  /** Health that you have slept off outside, and that has yet to let a monster in. */
  sleptOff: number;
}

export function fullHealth({ boons }: Pick<Crawl, "boons">): number {
  return MAX_HEALTH + boons.health;
}
