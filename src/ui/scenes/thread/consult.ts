/** Asking after the Great Orrery in a city's buildings. */
import { REBUKES, type Venue } from "../../../content/thread/keepers.ts";
import { wrapIndex } from "../../../core/numbers.ts";
import { counted } from "../../../core/words.ts";
import type { ThreadCommand, ThreadEvent } from "../../../game/thread/events.ts";
import { counselAt, playThread } from "../../../game/thread/play.ts";
import { soughtPiece } from "../../../game/thread/state.ts";
import { areTermsMet, isAsking, type KeptPiece, questionFor } from "../../../game/thread/terms.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { filled } from "../../../world/phrases.ts";
import type { Journey } from "../../journey.ts";
import { type Choice, type Menu, MenuPanel } from "../../panels/menu-panel.ts";
import { dayName, dayNumber } from "../../words/days.ts";
import { speech } from "../../words/rumours.ts";
import { tellThreadNews } from "./news.ts";
import { advice, engraved, termsOf } from "./words.ts";

const LEAVE: Choice = { label: "Leave" };

export function hasCounsel(voyage: Voyage, where: Venue): boolean {
  return counselAt(voyage, where) !== undefined;
}

/** What to call it in a list of things to do here. */
export function counselLabel(voyage: Voyage, where: Venue): string {
  const counsel = counselAt(voyage, where);
  if (counsel?.type === "keeper") return `speak to ${counsel.piece.keeper.name}`;
  return counsel?.type === "reading" ? "have the Orrery's clue read" : "ask about the Great Orrery";
}

export function consult(journey: Journey, where: Venue): void {
  const { voyage } = journey.session;
  const counsel = counselAt(voyage, where);
  if (!counsel) return;
  if (counsel.type === "reading") {
    show(journey, readingMenu(journey, counsel.fee));
    return;
  }
  send(journey, where, { type: "ask" });
  if (counsel.type === "keeper") show(journey, keeperMenu(journey, counsel.piece));
}

function show({ navigator }: Journey, menu: Menu): void {
  navigator.push(new MenuPanel(navigator, menu));
}

function send(journey: Journey, where: Venue, command: ThreadCommand): ThreadEvent[] {
  const events = playThread(journey.session.voyage, where, command);
  journey.session.touch();
  tellThreadNews(journey, events);
  return events;
}

function readingMenu(journey: Journey, fee: number): Menu {
  const { voyage } = journey.session;
  const title = "The scholar";
  const clue = engraved(soughtPiece(voyage)?.clue ?? "");
  const offer = speech(
    `A pretty hand, and not so hard as it thinks. ${counted(fee, "credit")}, and I will mark your map.`,
  );
  if (voyage.credits < fee)
    return {
      title,
      text: [clue, offer, `You are ${counted(fee - voyage.credits, "credit")} short.`],
      choices: [LEAVE],
    };
  const choose = () => {
    send(journey, "scholar", { type: "buyReading" });
    show(journey, {
      title,
      text: [speech(advice(voyage)), "It is on your maps."],
      choices: [LEAVE],
    });
  };
  return {
    title,
    text: [clue, offer],
    choices: [{ label: "Have it made plain", note: counted(fee, "credit"), choose }, LEAVE],
  };
}

function keeperMenu(journey: Journey, piece: KeptPiece): Menu {
  const { voyage } = journey.session;
  const { name, role, asks, way, venue, price, token } = piece.keeper;
  const title = `${name}, ${role}`;
  if (isAsking(voyage, piece)) return { title, ...questioning(journey, piece) };
  if (!areTermsMet(voyage, piece))
    return { title, text: [speech(asks), termsOf(voyage, piece)], choices: [LEAVE] };
  const labels = {
    price: `Pay ${counted(price, "credit")}`,
    salvage: `Hand over ${token}`,
    standing: "Give your name",
    festival: "Keep the day with them",
    question: "",
  };
  const choose = () => send(journey, venue, { type: "claim" });
  return { title, text: [speech(asks)], choices: [{ label: labels[way], choose }, LEAVE] };
}

/** Leaving comes first, so that a stray key is never a wrong answer. */
function questioning(journey: Journey, piece: KeptPiece): Omit<Menu, "title"> {
  const { name, asks, venue } = piece.keeper;
  const { title, choices } = questionFor(journey.session.voyage, piece);
  const answer = (day: number) => {
    const [event] = send(journey, venue, { type: "answer", day });
    if (event?.type !== "answeredWrongly") return;
    const rebuke = REBUKES[wrapIndex(event.barredUntil, REBUKES.length)] ?? "";
    show(journey, {
      title: name,
      text: [speech(filled(rebuke, { day: dayNumber(event.barredUntil) }))],
      choices: [LEAVE],
    });
  };
  return {
    text: [
      speech(asks),
      speech(`${title}. On what day is that next seen, from any place under this sun?`),
    ],
    choices: [
      { label: "Go and look in the almanac" },
      ...choices.map((day) => ({ label: dayName(day), choose: () => answer(day) })),
    ],
  };
}
