/** A counter in words. */
import { counted } from "../../../core/words.ts";
import { aloud } from "../../guide/wording.ts";
import type { Narration } from "../../reader/narration.ts";
import { inWords, phrase, sentences } from "../../widgets/in-words.ts";
import type { Row } from "./counter.ts";
import type { CounterState } from "./view.ts";

export function narrateCounter(state: CounterState): Narration {
  const { sign, name, greeting, answer, step, purse, counter, picked } = state;
  const debt = purse.debt > 0 ? `, and owe ${counted(purse.debt, "credit")}` : "";
  const status = [
    `${name}, ${sign.name}.`,
    inWords(answer.length > 0 ? answer : greeting),
    `You have ${counted(purse.credits, "credit")}${debt}.`,
    sentences(...counter.gauges.map(({ label, value }) => `${label}: ${inWords(value)}`)),
    ...(step ? [aloud(step)] : []),
    `${counter.heading}:`,
  ];
  const row = counter.rows[picked];
  const detail = row && [sentences(row.obstacle, ...row.about)];
  return { status, items: counter.rows.map(summaryOf), focus: picked, detail };
}

/** A bare number among the figures is a price, even in the brackets of one that can't be met. */
function summaryOf({ label, figures, words }: Row<unknown>): string {
  const told = figures.map(({ text }) => text.trim().replace(/^\(?([\d,]+)\)?$/, "$1 cr"));
  return words ?? phrase(label, ...told.filter((text) => /\w/.test(text)));
}
