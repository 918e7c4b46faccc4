import type { MonsterKind } from "../../content/monsters.ts";
import type { DiceState } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import type { Deck } from "../../world/derelict/deck.ts";
import type { Wreck } from "../../world/derelict/derelict.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { Gear } from "../items/gear.ts";
import type { Pile } from "../items/piles.ts";
import type { Memory } from "../turns/memory.ts";
import type { Lore } from "./lore.ts";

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

/** One boarding of a wreck, complete in itself: it can be saved and resumed as it stands. */
export interface Crawl {
  wreck: Wreck;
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
}
