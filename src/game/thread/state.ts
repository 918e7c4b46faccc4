/** What a voyage keeps of the Great Orrery. The tale itself is made again from the seed. */
import type { Steps } from "../../core/gradual.ts";
import { prepareTale, taleOf } from "../../world/thread/tale.ts";
import type { Piece, Tale } from "../../world/thread/types.ts";
import type { Voyage } from "../voyage/voyage.ts";

/** How much you know of where the next piece lies. */
export const INSIGHTS = ["riddle", "system", "plain"] as const;

/** The hunt for one piece. */
export interface Search {
  insight: (typeof INSIGHTS)[number];
  hasMetKeeper: boolean;
  /** The wreck that holds what you are after, while there is one. */
  wreckId: string | null;
  /** You have fetched what the keeper asked for. */
  hasToken: boolean;
  /** After a wrong answer, there is no other question until this day. */
  barredUntil: number;
}

/** The alignment that the dial shows. */
export interface Appointment {
  /** The moment at which it is closest. Any time on that day will do. */
  day: number;
  toleranceDeg: number;
  separationDeg: number;
  sign: string;
}

/** What nothing else keeps count of, for the ending. */
export interface Tally {
  jumps: number;
  tows: number;
  rescues: number;
  ruinDeaths: number;
  readings: number;
  missed: number;
}

export interface Chapter {
  heading: string;
  text: string;
}

export interface Thread {
  begunDay: number | null;
  /** The day on which you got each piece. Once fitted, a piece is no item, and can't be lost. */
  foundDays: number[];
  search: Search;
  appointment: Appointment | null;
  /** Your history, as it was told on the day. */
  epilogue: Chapter[] | null;
  tally: Tally;
}

export function newThread(): Thread {
  const tally = { jumps: 0, tows: 0, rescues: 0, ruinDeaths: 0, readings: 0, missed: 0 };
  return {
    begunDay: null,
    foundDays: [],
    search: newSearch(),
    appointment: null,
    epilogue: null,
    tally,
  };
}

export function newSearch(): Search {
  return { insight: "riddle", hasMetKeeper: false, wreckId: null, hasToken: false, barredUntil: 0 };
}

export function taleFor({ seed, captain }: Voyage): Tale {
  return taleOf(seed, captain.people);
}

/** Work ahead for `soughtPiece`, which is asked about wherever you go once the thread is begun. */
export function* prepareThread({ seed, captain, thread }: Voyage): Steps {
  if (thread.begunDay !== null) yield* prepareTale(seed, captain.people);
}

/** There is none before the thread is begun, or once the instrument is whole. */
export function soughtPiece(voyage: Voyage): Piece | undefined {
  const { begunDay, foundDays } = voyage.thread;
  return begunDay === null ? undefined : taleFor(voyage).pieces[foundDays.length];
}
