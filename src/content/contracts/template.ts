/** What a template is made of. `game/contracts/casting.ts` finds real places and things for it. */
import type { Range, Weights } from "../../core/dice.ts";
import type { People } from "../peoples.ts";
import type { SystemKind } from "../systems.ts";
import type { Board } from "./boards.ts";
import type { Rank } from "./ranks.ts";

/** Which systems will do. */
export interface Reach {
  /** From the board, or with `isOnward` from the step before. */
  jumps: Range;
  isOnward?: boolean;
  kinds?: readonly SystemKind[];
}

/** Somewhere to be boarded or entered on foot. */
export interface Lair extends Reach {
  site: "wreck" | "ruin";
  danger: Range;
}

/** Somewhere to land. `festival` is a city that is about to hold one; `foreign`, another people's. */
export interface Haven extends Reach {
  place: "port" | "festival" | "foreign";
}

/** Each becomes one objective or more, under the rule of that name. */
export type Step =
  | { rule: "fetch"; from: Lair; thing: "relic" | "records"; isHidden?: boolean }
  | { rule: "slay"; from: Lair }
  | { rule: "rescue"; from: Lair }
  /** `held` is whatever, or whoever, the steps before have put in your hands. */
  | { rule: "deliver"; to: Haven | "client"; load: "parcel" | "passenger" | "held" }
  | { rule: "supply"; goods: "ore" | "salvage"; from: Reach; count: Range }
  | { rule: "survey"; of: Reach; worlds: Range }
  | { rule: "witness"; from: Reach }
  | { rule: "sound"; mine: Reach; depth: Range };

export interface Template {
  name: string;
  /** Where it is posted, and how often beside other work. */
  boards: Weights<Board>;
  /** Multiplies that, for a people who ask for it more, less or never. */
  peoples: Weights<People>;
  /** The least that they must think of you. */
  rank: Rank;
  steps: readonly Step[];
  /** Whether neighbouring objectives under one rule can be met in any order. */
  isAnyOrder: boolean;
  /** Whether it can be a board's easy job, which keeps to the system. */
  isEasy: boolean;
  /** Whether what you carry for it can be broken open and kept. */
  isOpenable: boolean;
  /** Multiplies the going rate for its days, jumps and danger. */
  premium: number;
  /** The time allowed is the planned time by `share`, plus `days`. */
  slack: { share: number; days: number };
  /** With the client's people; `abroad` with those that it goes to; `slight` lost with a third. */
  standing: { won: number; lost: number; abroad?: number; slight?: number };
}

/** What most templates have in common. */
export const USUAL = {
  peoples: {},
  rank: "stranger",
  isAnyOrder: false,
  isEasy: false,
  isOpenable: false,
  premium: 1,
  slack: { share: 1.6, days: 8 },
  standing: { won: 10, lost: 6 },
} as const;

export function within(min: number, max: number): Range {
  return { min, max };
}
