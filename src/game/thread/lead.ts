/** What a player who has read the journal and the almanac would do next. */
import type { People } from "../../content/peoples.ts";
import type { Venue } from "../../content/thread/keepers.ts";
import { isWelcomeAtPalace } from "../contracts/standing.ts";
import type { Spot } from "../voyage/spot.ts";
import type { Voyage } from "../voyage/voyage.ts";
import type { ThreadCommand } from "./events.ts";
import { hulkOf, needsHulk } from "./hulks.ts";
import { keepsakeFor } from "./listening.ts";
import { readingFee } from "./play.ts";
import { finaleFor } from "./progress.ts";
import { soughtPiece } from "./state.ts";
import { holyDayFor, type KeptPiece, questionFor } from "./terms.ts";

/** Ask again after every step: a beacon may have failed, or a festival ended. */
export type Lead =
  /** `at` is null if any city will do. */
  | {
      step: "consult";
      at: Spot | null;
      venue: Venue;
      command: ThreadCommand;
      credits: number;
      notBefore: number;
    }
  | { step: "earnStanding"; people: People }
  | { step: "reach"; system: number }
  /** Come out with the keepsake that has this tag. */
  | { step: "board"; at: Spot; wreckId: string; notBefore: number; tag: string }
  | { step: "delve"; at: Spot; tag: string }
  | { step: "witness"; at: Spot; day: number }
  | { step: "done" };

const ANY_TIME = { step: "consult", credits: 0, notBefore: 0 } as const;

export function nextLead(voyage: Voyage): Lead {
  const { epilogue, appointment, search } = voyage.thread;
  if (epilogue) return { step: "done" };
  if (appointment) {
    const { system, seenFrom } = finaleFor(voyage);
    return { step: "witness", at: { system, place: seenFrom }, day: Math.floor(appointment.day) };
  }
  const piece = soughtPiece(voyage);
  if (!piece) return { ...ANY_TIME, at: null, venue: "tavern", command: { type: "ask" } };
  // A seat is on every map, so its clue needs no scholar. Nor does a ruin's, once you are near.
  if (piece.type !== "seat" && search.insight === "riddle") {
    const credits = readingFee(voyage);
    return { ...ANY_TIME, at: null, venue: "scholar", command: { type: "buyReading" }, credits };
  }
  const { system } = piece;
  const { tag } = keepsakeFor(piece);
  if (piece.type === "ruin") return { step: "delve", at: { system, place: piece.place }, tag };
  if (piece.type === "seat" && !needsHulk(voyage, piece)) return leadToKeeper(voyage, piece);
  const hulk = hulkOf(voyage);
  if (!hulk) return { step: "reach", system };
  return {
    step: "board",
    at: { system, place: hulk.place },
    wreckId: hulk.id,
    notBefore: hulk.firstDay,
    tag,
  };
}

function leadToKeeper(voyage: Voyage, piece: KeptPiece): Lead {
  const { search } = voyage.thread;
  const { system, place, keeper } = piece;
  const { way, venue, people, price } = keeper;
  const visit = { ...ANY_TIME, at: { system, place }, venue };
  if (way === "standing" && !isWelcomeAtPalace(voyage, people))
    return { step: "earnStanding", people };
  if (!search.hasMetKeeper) return { ...visit, command: { type: "ask" } };
  if (way === "question") {
    const command = { type: "answer", day: questionFor(voyage, piece).answer } as const;
    return { ...visit, command, notBefore: search.barredUntil };
  }
  if (way !== "festival") return { ...visit, command: { type: "claim" }, credits: price };
  const holyDay = holyDayFor(voyage, piece);
  return {
    ...visit,
    at: { system, place: holyDay.place },
    command: { type: "claim" },
    notBefore: holyDay.firstDay,
  };
}
