/** The games that are recorded. Each is loaded only when a recording of it is opened. */
import type { Parts, TurnGame } from "../../game/turns/turn-game.ts";
import type { Schema } from "../schema/parts.ts";

/** What a timeline shows of one view. */
export interface Glance {
  round: number;
  depth: number;
  /** The share of the hero's health that is left. */
  health: number;
}

/** What a game's players call its rounds and its floors. */
export interface Nouns {
  round: string;
  floor: string;
}

export interface Recorded<P extends Parts = Parts> {
  game: TurnGame<P>;
  nouns: Nouns;
  setup: Schema<P["setup"]>;
  command: Schema<P["command"]>;
  /** These two must go on accepting whatever an earlier release recorded. */
  view: Schema<P["view"]>;
  event: Schema<P["event"]>;
  /** Every view of a recording passes through this as it is opened, so it reads only what it needs. */
  glance: Schema<Glance>;
}

export const RECORDED_GAMES = {
  mines: async () => (await import("./mines.ts")).RECORDED_MINES,
  vault: async () => (await import("./vault.ts")).RECORDED_VAULT,
} satisfies Record<string, () => Promise<Recorded>>;

export type RecordedName = keyof typeof RECORDED_GAMES;
