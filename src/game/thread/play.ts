/** Talking of the Great Orrery in a city: a command goes in, and events come out. */
import type { Venue } from "../../content/thread/keepers.ts";
import { scholarsPrice } from "../trade/scholar.ts";
import { cityOf } from "../trade/shops.ts";
import type { Voyage } from "../voyage/voyage.ts";
import type { ThreadCommand, ThreadEvent, ThreadRefusal } from "./events.ts";
import { traceHulk } from "./hulks.ts";
import { begin, fitPiece } from "./progress.ts";
import { soughtPiece } from "./state.ts";
import { areTermsMet, isAsking, isKeeperAt, type KeptPiece, questionFor } from "./terms.ts";

/** What is to be had in a building: the start of the tale, a keeper, or a scholar's reading. */
export type Counsel =
  | { type: "tale"; by: "tavern" | "scholar" }
  | { type: "keeper"; piece: KeptPiece }
  | { type: "reading"; fee: number };

const READING_FEE = 60;
const BARRED_DAYS = 5;

export function counselAt(voyage: Voyage, venue: Venue): Counsel | undefined {
  const { begunDay, search } = voyage.thread;
  if (!cityOf(voyage)) return undefined;
  if (begunDay === null)
    return venue === "tavern" || venue === "scholar" ? { type: "tale", by: venue } : undefined;
  const piece = soughtPiece(voyage);
  if (piece?.type === "seat" && piece.keeper.venue === venue && isKeeperAt(voyage, piece))
    return { type: "keeper", piece };
  if (!piece || venue !== "scholar" || search.insight === "plain") return undefined;
  return { type: "reading", fee: readingFee(voyage) };
}

export function readingFee(voyage: Voyage): number {
  return scholarsPrice(voyage, READING_FEE);
}

/** A refused command changes nothing. */
export function playThread(voyage: Voyage, venue: Venue, command: ThreadCommand): ThreadEvent[] {
  const counsel = counselAt(voyage, venue);
  if (counsel?.type === "tale" && command.type === "ask") return begin(voyage, counsel.by);
  if (counsel?.type === "reading" && command.type === "buyReading")
    return buyReading(voyage, counsel.fee);
  if (counsel?.type !== "keeper" || command.type === "buyReading") return refuse("nobodyHere");
  if (command.type === "ask") return meetKeeper(voyage);
  if (!voyage.thread.search.hasMetKeeper) return refuse("termsUnheard");
  return command.type === "answer"
    ? answer(voyage, counsel.piece, command.day)
    : claim(voyage, counsel.piece);
}

function buyReading(voyage: Voyage, fee: number): ThreadEvent[] {
  if (voyage.credits < fee) return refuse("cantAfford");
  voyage.credits -= fee;
  voyage.thread.search.insight = "plain";
  voyage.thread.tally.readings++;
  return [{ type: "madePlain", fee }];
}

function meetKeeper(voyage: Voyage): ThreadEvent[] {
  Object.assign(voyage.thread.search, { hasMetKeeper: true, insight: "plain" });
  return [{ type: "metKeeper" }, ...traceHulk(voyage)];
}

function claim(voyage: Voyage, piece: KeptPiece): ThreadEvent[] {
  const { way, price } = piece.keeper;
  if (!areTermsMet(voyage, piece)) return refuse(way === "price" ? "cantAfford" : "termsUnmet");
  voyage.credits -= price;
  return fitPiece(voyage);
}

function answer(voyage: Voyage, piece: KeptPiece, day: number): ThreadEvent[] {
  const { search } = voyage.thread;
  if (!isAsking(voyage, piece)) return refuse("termsUnmet");
  if (day === questionFor(voyage, piece).answer) return fitPiece(voyage);
  search.barredUntil = Math.floor(voyage.day) + BARRED_DAYS;
  return [{ type: "answeredWrongly", barredUntil: search.barredUntil }];
}

function refuse(reason: ThreadRefusal): ThreadEvent[] {
  return [{ type: "refused", reason }];
}
