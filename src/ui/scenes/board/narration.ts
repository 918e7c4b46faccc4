/** A board in words. */
import { MAX_OPEN_CONTRACTS } from "../../../content/contracts/boards.ts";
import { TEMPLATES } from "../../../content/contracts/templates.ts";
import { counted } from "../../../core/words.ts";
import type { Narration } from "../../reader/narration.ts";
import { phrase } from "../../widgets/in-words.ts";
import { reportInWords } from "../../widgets/report.ts";
import { headlineOf } from "../../words/contracts/names.ts";
import { standingWords } from "../../words/contracts/standing.ts";
import { boardTitle, freshWords, type Reading } from "./view.ts";
import { distanceOf, dueWords, flagOf, offerRows } from "./words.ts";

export function narrateBoard(reading: Reading): Narration {
  const { voyage, people, offers, picked, order } = reading;
  const shown = offers[picked];
  return {
    status: [
      `${boardTitle(reading)}: ${counted(offers.length, "notice")}, sorted by ${order.name}. ${freshWords(reading)}.`,
      `${standingWords(voyage, people)} You hold ${voyage.ledger.open.length} of ${MAX_OPEN_CONTRACTS} contracts.`,
    ],
    items: offers.map((offer) =>
      phrase(
        `${TEMPLATES[offer.contract.template].name}: ${headlineOf(voyage.seed, offer.contract)}`,
        counted(offer.contract.pay, "credit"),
        distanceOf(offer),
        dueWords(offer),
        flagOf(voyage, offer)?.text,
      ),
    ),
    focus: shown && picked,
    detail: shown && reportInWords(offerRows(voyage, shown)),
  };
}
