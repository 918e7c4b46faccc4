import { namesOf, tableOf } from "../../core/tables.ts";

interface BoardEntry {
  /** How many notices go up at a time, if there is that much work to be found. */
  notices: number;
  /** Whether the first is always an easy job within the system. */
  hasEasyWork: boolean;
  /** Every city has one of each. */
  isOnStations: boolean;
}

/** Docks want things carried, taverns want trouble seen to, temples and palaces want favours. */
export const BOARDS = tableOf<BoardEntry>()({
  dock: { notices: 5, hasEasyWork: true, isOnStations: true },
  tavern: { notices: 5, hasEasyWork: true, isOnStations: false },
  temple: { notices: 4, hasEasyWork: false, isOnStations: false },
  palace: { notices: 3, hasEasyWork: false, isOnStations: false },
});

export type Board = keyof typeof BOARDS;
export const ALL_BOARDS = namesOf(BOARDS);

/** How long a board's notices stay up. */
export const POSTING_DAYS = 10;
export const MAX_OPEN_CONTRACTS = 5;
