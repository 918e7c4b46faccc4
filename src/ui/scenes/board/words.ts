/** What a board says of an offer, for the eye and the ear alike. */

import { THEME } from "../../../art/theme.ts";
import { type Board, MAX_OPEN_CONTRACTS } from "../../../content/contracts/boards.ts";
import { RANKS } from "../../../content/contracts/ranks.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { type Line, type Span, span } from "../../../core/spans.ts";
import { counted } from "../../../core/words.ts";
import { deadlineOf } from "../../../game/contracts/deadlines.ts";
import type { Obstacle } from "../../../game/contracts/events.ts";
import type { Offer } from "../../../game/contracts/offers.ts";
import { hasTaken, rankNeeded, spareDaysFor } from "../../../game/contracts/offers.ts";
import { standingWith } from "../../../game/contracts/standing.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Row } from "../../widgets/report.ts";
import { standingText } from "../../words/contracts/names.ts";
import { pitchOf, quoteRows } from "../../words/contracts/speech.ts";
import { routeRows, stakeRows, taskRows } from "../../words/contracts/terms.ts";
import { daysLeft, dayWords } from "../../words/days.ts";
import { creditsSpan } from "../../words/money.ts";
import { duration } from "../../words/time.ts";

export const BOARD_NAMES: Readonly<Record<Board, string>> = {
  dock: "Dock board",
  tavern: "Tavern board",
  temple: "Temple board",
  palace: "Palace board",
};

const OBSTACLES: Readonly<Record<Exclude<Obstacle, "standing">, string>> = {
  tooMany: "hands full",
  noRoom: "lockers full",
  cantAffordFuel: "fuel too dear",
};

/** "2 jumps, 11 days". */
export function distanceOf({ plan }: Offer): string {
  if (plan.days === 0) return "at once";
  return [...(plan.jumps > 0 ? [counted(plan.jumps, "jump")] : []), duration(plan.days)].join(", ");
}

/** The one thing most worth knowing of it, if there is any. */
export function flagOf(voyage: Voyage, offer: Offer): Span | undefined {
  const { obstacle, contract } = offer;
  if (hasTaken(voyage, offer.contract)) return span("taken", THEME.good);
  if (obstacle === "standing")
    return span(`needs standing ${RANKS[rankNeeded(contract)].from}`, THEME.warning);
  if (obstacle) return span(OBSTACLES[obstacle], THEME.warning);
  if (offer.clashes) return span("clashes", THEME.danger);
  return offer.isOnMyWay ? span("on your way", THEME.good) : undefined;
}

export function offerRows(voyage: Voyage, offer: Offer): Row[] {
  const { contract, plan } = offer;
  const { dueDay, pay } = contract;
  const advice = hasTaken(voyage, offer.contract) ? undefined : adviceOn(voyage, offer);

  return [
    ...quoteRows(contract, pitchOf(voyage.seed, contract)),
    ...(advice ? [{ prose: advice }] : []),
    { heading: "Terms" },
    ...taskRows(voyage, contract),
    { label: "Pay", value: [creditsSpan(pay)] },
    { label: "Due", value: `${dayWords(dueDay)} (${daysLeft(voyage.day, dueDay)})` },
    { heading: "Route" },
    ...routeRows(voyage, plan),
    { label: "Time to spare", value: duration(spareDaysFor(voyage, offer)) },
    { heading: "Standing" },
    ...stakeRows(contract),
  ];
}

export function dueWords({ contract }: Offer): string {
  return `by ${dayWords(deadlineOf(contract))}`;
}

function adviceOn(voyage: Voyage, offer: Offer): Line | undefined {
  if (offer.obstacle) return [span(remedyFor(voyage, offer, offer.obstacle), THEME.warning)];
  if (offer.clashes)
    return [span("You can't do both this and all that you have taken in time.", THEME.danger)];
  if (voyage.ledger.open.length === 0) return undefined;
  const extra = offer.extraDays > 0 ? duration(offer.extraDays) : "nothing";
  const colour = offer.isOnMyWay ? THEME.good : THEME.label;
  return [span(`It adds ${extra} to the work that you have.`, colour)];
}

function remedyFor(voyage: Voyage, { contract, plan }: Offer, obstacle: Obstacle): string {
  switch (obstacle) {
    case "standing": {
      const { people } = contract.client;
      const { name, from } = RANKS[rankNeeded(contract)];
      const gap = `that takes standing ${from}, and you have ${standingText(standingWith(voyage, people))}`;
      return `You must be ${name} among the ${PEOPLES[people].name}: ${gap}. Their other work raises it.`;
    }
    case "tooMany":
      return `You can hold ${MAX_OPEN_CONTRACTS} contracts at once. Finish one, or give one up in your journal.`;
    case "noRoom":
      return "Your lockers have no room for what you would carry.";
    case "cantAffordFuel":
      return `Its fuel costs ${counted(plan.fuelCredits, "credit")}, and you have ${voyage.credits}.`;
  }
}
