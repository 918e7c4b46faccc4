/** Where a keeper is to be found, and whether you have done what they ask. */
import { Dice } from "../../core/dice.ts";
import { skyEvents } from "../../world/sky/events.ts";
import { eventTitle } from "../../world/sky/names.ts";
import { type Observance, observancesIn } from "../../world/sky/observances.ts";
import { systemOf } from "../../world/space/system.ts";
import type { Piece } from "../../world/thread/types.ts";
import { isWelcomeAtPalace } from "../contracts/standing.ts";
import type { Voyage } from "../voyage/voyage.ts";

export type KeptPiece = Extract<Piece, { type: "seat" }>;

/** When something is next seen in the keeper's system. Days are whole. */
export interface Question {
  title: string;
  choices: number[];
  answer: number;
}

const CHOICES = 5;
const CHOICE_GAP_DAYS = { min: 2, max: 4 };
const SEARCH_DAYS = 40;
/** Far enough off that the false answers can lie on either side. */
const LEAST_NOTICE_DAYS = 10;

/** The keeper's people's next festival or fast in their seat, or the one that is being kept. */
export function holyDayFor({ seed, day }: Voyage, { system, keeper }: KeptPiece): Observance {
  for (let from = day; ; from += SEARCH_DAYS) {
    const observances = observancesIn(systemOf(seed, system), from, from + SEARCH_DAYS);
    const next = observances.find(({ people }) => people === keeper.people);
    if (next) return next;
  }
}

/** It is about something that the almanac lists only once between now and then. */
export function questionFor({ seed, day }: Voyage, piece: KeptPiece): Question {
  const system = systemOf(seed, piece.system);
  const today = Math.floor(day);
  for (let days = SEARCH_DAYS; ; days += SEARCH_DAYS) {
    const events = skyEvents(system, today, today + days);
    const titles = events.map((event) => eventTitle(system, event));
    const event = events.find(
      (each, at) =>
        each.day >= today + LEAST_NOTICE_DAYS && titles.indexOf(titles[at] ?? "") === at,
    );
    if (!event) continue;
    const dice = Dice.at(seed, `thread/question/${today}`);
    const [answer, gap] = [Math.floor(event.day), dice.roll(CHOICE_GAP_DAYS)];
    const before = dice.int(0, Math.min(CHOICES - 1, Math.floor((answer - today) / gap)));
    const choices = Array.from({ length: CHOICES }, (_, at) => answer + (at - before) * gap);
    return { title: eventTitle(system, event), choices, answer };
  }
}

/** A keeper who waits for a holy day is also at whichever city is keeping one. */
export function isKeeperAt(voyage: Voyage, piece: KeptPiece): boolean {
  const { system, place } = voyage.whereabouts;
  if (system !== piece.system) return false;
  return (
    place === piece.place ||
    (piece.keeper.way === "festival" && holyDayFor(voyage, piece).place === place)
  );
}

/** Whether the keeper has a question, and will hear an answer to it today. */
export function isAsking({ day, thread }: Voyage, { keeper }: KeptPiece): boolean {
  return keeper.way === "question" && day >= thread.search.barredUntil;
}

/** Whether the piece is yours for the asking. One that takes an answer never is. */
export function areTermsMet(voyage: Voyage, piece: KeptPiece): boolean {
  const { way, people, price } = piece.keeper;
  switch (way) {
    case "price":
      return voyage.credits >= price;
    case "standing":
      return isWelcomeAtPalace(voyage, people);
    case "salvage":
      return voyage.thread.search.hasToken;
    case "festival": {
      const { place, firstDay } = holyDayFor(voyage, piece);
      return place === voyage.whereabouts.place && voyage.day >= firstDay;
    }
    case "question":
      return false;
  }
}
