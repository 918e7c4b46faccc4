/** What a people thinks of you, and what that opens. */
import { namesOf, tableOf } from "../../core/tables.ts";

interface RankEntry {
  name: string;
  /** The least standing that holds it. */
  from: number;
  /** Multiplies the pay of that people's contracts. */
  payShare: number;
}

export const STANDING = { min: -20, max: 100 };

/** Lowest first. A contract wins 8 to 16, so three or four make a stranger trusted. */
export const RANKS = tableOf<RankEntry>()({
  doubted: { name: "doubted", from: STANDING.min, payShare: 0.8 },
  stranger: { name: "a stranger", from: 0, payShare: 1 },
  known: { name: "known", from: 15, payShare: 1.05 },
  trusted: { name: "trusted", from: 30, payShare: 1.1 },
  honoured: { name: "honoured", from: 60, payShare: 1.15 },
  kin: { name: "as good as kin", from: STANDING.max, payShare: 1.2 },
});

export type Rank = keyof typeof RANKS;
export const ALL_RANKS = namesOf(RANKS);

/** The rank that each takes. Templates name their own. */
export const PRIVILEGES = { palace: "trusted", rareStock: "honoured" } as const;
