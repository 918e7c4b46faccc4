/** What runs, boards and morgues need to know of a game, besides its rules. */
import type { Seed } from "../../core/seed.ts";
import type { Parts, Result, TurnGame } from "../../game/turns/turn-game.ts";
import type { Schemas } from "../recordings/tape.ts";
import type { Occasion } from "./occasion.ts";

/** A place where games are played and compared: one mine, or one pack. */
export interface Venue {
  /** Fit to show: "Moria". */
  name: string;
  /** What tells it from others of that name: "40x40". */
  variant: string;
}

export interface Hero {
  name: string;
  /** 1 for a first attempt, and more for heirs. */
  attempt: number;
  /** In a game whose seed can be chosen. */
  seed?: Seed | undefined;
  occasion?: Occasion | undefined;
}

/** How a game's boards are sorted and worded. */
export interface Scoring {
  /** The game's name, as its rules give it. */
  game: string;
  /** Negative if `a` is the better. */
  compare(a: Result, b: Result): number;
  /** What a turn is called: "round". */
  turn: string;
  /** What a depth is called, and the hero's level: "floor", "level". */
  depth: string;
  level: string;
  /** What a board marks each game by: "attempt". */
  origin: string;
  /** A score with its unit, which is the game's usual one unless it is given: "296 XP". */
  scoreText(result: Result, unit?: string): string;
}

export interface Keeping<P extends Parts> extends Scoring {
  rules: TurnGame<P>;
  schemas: Schemas<P>;
  /** Plain data that no other game has. If players can choose the dice, a setup needs a random tag. */
  identityOf(setup: P["setup"]): unknown;
  /** Whose board the game goes on. */
  venueOf(state: P["state"]): Venue;
  /** Where it is kept while it is played, if not at its venue. A slot holds one game at a time. */
  slotOf?(setup: P["setup"]): Venue;
  heroOf(state: P["state"], setup: P["setup"]): Hero;
  /** How a game in progress stands, in a few words. */
  progressOf(state: P["state"]): string;
  /** What the morgue says of a finished game besides its result, a sentence or two to a line. */
  obituaryOf(state: P["state"]): string[];
  /** What its score is counted in, if not the game's usual unit: "point". */
  unitOf?(state: P["state"]): string | undefined;
  /** Where it ended, as rows of text. */
  lastMapOf?(state: P["state"]): string[];
  /** Plain data for the next hero to play here, if the game has heirs. */
  legacyOf?(state: P["state"]): unknown;
}

export function isSameVenue(a: Venue, b: Venue): boolean {
  return a.name === b.name && a.variant === b.variant;
}

export function venueText({ name, variant }: Venue): string {
  return `${name} (${variant})`;
}
