/** What the maps show besides the lie of the land. To add a kind of mark, add it to `SOURCES`. */

import { keyEntry } from "../../../art/maps/marks.ts";
import { THEME } from "../../../art/theme.ts";
import { type Line, type Span, span } from "../../../core/spans.ts";
import type { Location } from "../../../game/logbook/logbook.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { hangingFrom } from "../../widgets/indent.ts";
import { ORRERY_MARKS } from "../thread/marks.ts";
import { CONTRACT_MARKS, WAY_MARKS } from "./contract-marks.ts";
import { MINE_MARKS, VAULT_MARKS } from "./delve-marks.ts";
import { PRICE_MARKS, RUMOUR_MARKS, VISIT_MARKS, WRECK_MARKS } from "./log-marks.ts";
import type { Mark, MarkSource } from "./mark.ts";
import { FAST_MARKS, FESTIVAL_MARKS, OMEN_MARKS, RUIN_MARKS } from "./world-marks.ts";

/** The most pressing first. */
export const SOURCES: readonly MarkSource[] = [
  CONTRACT_MARKS,
  WAY_MARKS,
  ORRERY_MARKS,
  WRECK_MARKS,
  OMEN_MARKS,
  FESTIVAL_MARKS,
  FAST_MARKS,
  VAULT_MARKS,
  RUIN_MARKS,
  RUMOUR_MARKS,
  PRICE_MARKS,
  MINE_MARKS,
  VISIT_MARKS,
];

/** A name has no more signs than this after it. The rest are told when it is chosen. */
const MOST_SIGNS = 3;

/** Reads a voyage once, and can then give the marks for any system or place. */
export function marksOf(voyage: Voyage): (spot: Location) => Mark[] {
  const readers = SOURCES.map((source) => ({ ...source, textFor: source.read(voyage) }));
  return (spot) =>
    readers.flatMap(({ sign, textFor }) => {
      const text = textFor(spot);
      return text === undefined ? [] : { sign, text };
    });
}

export function signsOf(marks: readonly Mark[]): Span[] {
  return marks.slice(0, MOST_SIGNS).map(({ sign }) => sign);
}

/** Each mark's sign, with its text hanging beside it. */
export function markLines(marks: readonly Mark[], width: number): Line[] {
  return marks.flatMap(({ sign, text }) =>
    hangingFrom([sign, span(" ", 0)], [span(text, THEME.text)], width),
  );
}

/** The same, leaving out any mark that would take it past `rows`. */
export function markLinesWithin(marks: readonly Mark[], width: number, rows: number): Line[] {
  const lines: Line[] = [];
  for (const mark of marks) {
    const more = markLines([mark], width);
    if (lines.length + more.length <= rows) lines.push(...more);
  }
  return lines;
}

/** A legend of just the signs that are used. */
export function legendOf(marks: readonly Mark[]): Line {
  return SOURCES.filter(({ sign }) => marks.some((mark) => mark.sign === sign)).flatMap(
    ({ sign, meaning }) => keyEntry(sign, meaning),
  );
}
