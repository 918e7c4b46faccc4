/** News of the thread: a message for each event, and the instrument itself for the great ones. */
import { FINDINGS } from "../../../content/thread/maker.ts";
import { Dice } from "../../../core/dice.ts";
import type { Line } from "../../../core/spans.ts";
import { capitalised } from "../../../core/words.ts";
import type { ThreadEvent, ThreadRefusal } from "../../../game/thread/events.ts";
import { heldParts } from "../../../game/thread/known.ts";
import { soughtPiece, taleFor } from "../../../game/thread/state.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { definite } from "../../../world/phrases.ts";
import type { Journey } from "../../journey.ts";
import type { Row } from "../../widgets/report.ts";
import { dayNumber } from "../../words/days.ts";
import { speech } from "../../words/rumours.ts";
import { say } from "../../words/say.ts";
import { showEnding } from "./ending.ts";
import { InstrumentScene } from "./instrument.ts";
import { leadRows, pieceRows } from "./reports.ts";
import { ORRERY_SIGN } from "./words.ts";

const REFUSALS: Readonly<Record<ThreadRefusal, string>> = {
  nobodyHere: "Nobody here can help with that.",
  termsUnheard: "Hear the keeper's terms first.",
  termsUnmet: "You have not yet done what was asked.",
  cantAfford: "You haven't the credits.",
};

export function tellThreadNews(journey: Journey, events: readonly ThreadEvent[]): void {
  const { navigator, messages, session } = journey;
  const { voyage } = session;
  for (const event of events) {
    const line = messageFor(voyage, event);
    if (line) messages.add(say`${ORRERY_SIGN} ${line}`);
    const rows = rowsFor(voyage, event);
    if (rows)
      navigator.push(
        new InstrumentScene(navigator, heldParts(voyage), [...rows, ...leadRows(voyage)]),
      );
    if (event.type === "ended") showEnding(navigator, voyage);
  }
}

function messageFor(voyage: Voyage, event: ThreadEvent): Line | undefined {
  switch (event.type) {
    case "refused":
      return say`${REFUSALS[event.reason]}`;
    case "begun":
      return say`The Great Orrery has a page in your journal.`;
    case "drewNear":
      return say`The brass hums: ${soughtPiece(voyage)?.title ?? "a piece"} is near. See your journal.`;
    case "tracedTo":
      return say`The brass hums along with the beacon of ${definite(event.beacon.name)}.`;
    case "gotToken":
      return say`You stow what you came for. Now take it to its owner.`;
    case "found":
      return say`You fit ${taleFor(voyage).pieces[event.index]?.title ?? "the piece"} to the Great Orrery.`;
    case "missed":
      return say`The alignment has passed without you. The dial turns to day ${dayNumber(event.appointment.day)}.`;
    case "ended":
      return say`You have seen what the Great Orrery foretold.`;
    default:
      return undefined;
  }
}

function rowsFor(voyage: Voyage, event: ThreadEvent): Row[] | undefined {
  if (event.type !== "begun" && event.type !== "found") return undefined;
  const { maker, pieces } = taleFor(voyage);
  if (event.type === "begun") {
    const finding = Dice.at(voyage.seed, "thread/finding").pick<string>(FINDINGS[event.by]);
    return [{ heading: "A maker's plate" }, { prose: finding }, { prose: maker.story }];
  }
  const piece = pieces[event.index];
  if (!piece) return undefined;
  const grant = piece.type === "seat" ? [{ prose: speech(piece.keeper.grants) }] : [];
  const isWhole = event.index === pieces.length - 1;
  const whole = isWhole
    ? [{ prose: "It is the last. You wind the Orrery, and it runs on ahead of today, and stops." }]
    : [];
  return [{ heading: capitalised(piece.title) }, ...grant, ...pieceRows(piece), ...whole];
}
