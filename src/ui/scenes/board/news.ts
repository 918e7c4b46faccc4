/** Tells the player what has become of their contracts. */
import { THEME } from "../../../art/theme.ts";
import { type Line, span } from "../../../core/spans.ts";
import type { ContractCommand, ContractEvent } from "../../../game/contracts/events.ts";
import { playContracts } from "../../../game/contracts/play.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Journey } from "../../journey.ts";
import { ReadingPanel, wrapped } from "../../panels/reading-panel.ts";
import { inWords } from "../../widgets/in-words.ts";
import { describeContractEvent } from "../../words/contracts/events.ts";
import { partingOf, signatureOf } from "../../words/contracts/speech.ts";

type Ending = ContractEvent & { type: "completed" | "failed" };

const WIDTH = 58;

export function performContract(journey: Journey, command: ContractCommand): void {
  const events = playContracts(journey.session.voyage, command);
  journey.messages.age();
  tellContractNews(journey, events);
  journey.session.touch();
}

/** Everything is a message. Whatever has ended is also told on one panel. */
export function tellContractNews(journey: Journey, events: readonly ContractEvent[]): void {
  const { navigator, messages, session } = journey;
  for (const event of events) {
    const isMinor = event.type === "standingChanged" && event.rank === event.was;
    if (!isMinor) messages.add(describeContractEvent(session.voyage, event));
  }
  const endings = events.filter(isEnding);
  if (endings.length === 0) return;
  const paragraphs = accountOf(session.voyage, events);
  const words = paragraphs.map(inWords).filter((line) => line !== "");
  const lines = wrapped(paragraphs, WIDTH);
  navigator.push(
    new ReadingPanel(navigator, { title: titleOf(endings), lines, width: WIDTH, words }),
  );
}

function isEnding(event: ContractEvent): event is Ending {
  return event.type === "completed" || event.type === "failed";
}

function titleOf(endings: readonly Ending[]): string {
  const subject = endings.length === 1 ? "Contract" : "Contracts";
  if (endings.every(({ type }) => type === "completed")) return `${subject} completed`;
  return `${subject} ${endings.every(({ type }) => type === "failed") ? "failed" : "closed"}`;
}

function accountOf(voyage: Voyage, events: readonly ContractEvent[]): Line[] {
  const told = events.filter((event) => event.type !== "taken" && event.type !== "advanced");
  return told.flatMap((event, index): Line[] => {
    const line = describeContractEvent(voyage, event);
    if (!isEnding(event)) return [line];
    const outcome = event.type === "failed" ? event.reason : "completed";
    const parting = span(`“${partingOf(voyage.seed, event.contract, outcome)}”`, THEME.text);
    return [...(index > 0 ? [[]] : []), [parting], signatureOf(event.contract), [], line];
  });
}
