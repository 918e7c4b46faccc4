import type { DelveSite } from "../../world/delves/sites.ts";
import type { Artifact } from "../../world/gear/item.ts";
import type { Result } from "../turns/turn-game.ts";
import type { Wage } from "./pay.ts";

/** All are given from the ground at a mine or a vault. */
export type DelveCommand =
  /** Each leaves you linked to a frame: a new one, or the one that you left standing here. */
  | { type: "hireFrame" | "linkFrame" }
  /** Ends the game of the frame that you have in this kind of place, here or on another world. */
  | { type: "giveUpFrame" }
  /** Settles up. A frame that is still playing is left standing. */
  | { type: "dropLink" };

export type DelveRefusal = "noDelve" | "noFrame" | "frameStanding" | "cantAffordFrame";

/** How a spell at the link turned out. */
export interface Reckoning {
  type: "droppedLink";
  site: DelveSite;
  hiredDay: number;
  /** The deepest that the frame has been. */
  depth: number;
  /** Undefined if it was left standing. */
  result: Result | undefined;
  days: number;
  wages: Wage[];
  bounty: number;
  /** How much of the wages and the bounty went to your debt. */
  repaid: number;
  /** It is in your lockers. */
  prize: Artifact | undefined;
}

export type DelveEvent =
  { type: "hiredFrame"; site: DelveSite } | { type: "linkedFrame" | "gaveUpFrame" } | Reckoning;
