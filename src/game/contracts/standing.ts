/** What each people thinks of you. */
import {
  ALL_RANKS,
  PRIVILEGES,
  RANKS,
  type Rank,
  STANDING,
} from "../../content/contracts/ranks.ts";
import type { People } from "../../content/peoples.ts";
import { clamp } from "../../core/numbers.ts";
import type { ContractEvent } from "./events.ts";
import type { Ledger, Shift } from "./state.ts";

interface Reputed {
  ledger: Ledger;
}

export function standingWith({ ledger }: Reputed, people: People): number {
  return ledger.standing[people] ?? 0;
}

export function rankWith(voyage: Reputed, people: People): Rank {
  return ALL_RANKS.findLast((rank) => hasRank(voyage, people, rank)) ?? "doubted";
}

/** There is none above the highest. */
export function nextRankWith(voyage: Reputed, people: People): Rank | undefined {
  return ALL_RANKS.find((rank) => !hasRank(voyage, people, rank));
}

/** That rank, or a higher one. */
export function hasRank(voyage: Reputed, people: People, rank: Rank): boolean {
  return standingWith(voyage, people) >= RANKS[rank].from;
}

export function isWelcomeAtPalace(voyage: Reputed, people: People): boolean {
  return hasRank(voyage, people, PRIVILEGES.palace);
}

/** Whether that people's armourers bring out what they keep under the counter. */
export function isShownRareStock(voyage: Reputed, people: People): boolean {
  return hasRank(voyage, people, PRIVILEGES.rareStock);
}

/** There is no event if it can go no further that way. */
export function shiftStanding(voyage: Reputed, { people, by }: Shift): ContractEvent[] {
  const before = standingWith(voyage, people);
  const standing = clamp(before + by, STANDING.min, STANDING.max);
  if (standing === before) return [];
  const was = rankWith(voyage, people);
  voyage.ledger.standing[people] = standing;
  const rank = rankWith(voyage, people);
  return [{ type: "standingChanged", people, by: standing - before, standing, rank, was }];
}
