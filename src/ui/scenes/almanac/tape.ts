/** The days as a tape, one to a column, that slides under a fixed needle. */
import { YOU_COLOUR } from "../../../art/maps/marks.ts";
import { THEME } from "../../../art/theme.ts";
import { type Span, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Prospect } from "../../../game/sky/forecast.ts";
import { covers } from "../../../world/sky/rounds.ts";
import { offerPointer } from "../../pointer.ts";
import { dayNumber } from "../../words/days.ts";
import type { Spread } from "./spread.ts";
import { MARKS } from "./words.ts";

export const TAPE_ROWS = 2;

/** How far along the needle stands: more of the tape is to come than has gone. */
const NEEDLE = 0.25;
const NUMBERED_EVERY = 10;

export function drawTape(tape: Surface, { voyage, listing, clock }: Spread): void {
  const needle = Math.floor(tape.width * NEEDLE);
  const first = Math.floor(clock.shown) - needle;
  for (let x = Math.max(0, -first); x < tape.width; x++) {
    const day = first + x;
    const { text, colour } = markFor(day, listing.prospects);
    tape.put(x, 0, text, colour);
    const number = dayNumber(day);
    const isClear =
      (x > needle + 1 || x + number.length < needle) && x + number.length <= tape.width;
    if (day % NUMBERED_EVERY === 0 && isClear) tape.write(x, 1, number, THEME.label);
  }
  tape.put(Math.floor(voyage.day) - first, 0, "@", YOU_COLOUR);
  tape.put(needle, 1, "▲", THEME.key);
  offerPointer(tape, { click: ({ x }) => clock.goTo(first + x), wheel: (by) => clock.step(by) });
}

function markFor(day: number, prospects: readonly Prospect[]): Span {
  const isOnDay = ({ event }: Prospect) => Math.floor(event.day) === day;
  if (prospects.some((each) => each.isForetold && isOnDay(each))) return MARKS.foretold;
  const kept = prospects.find(({ observance }) => observance && covers(observance, day, day));
  if (kept?.observance) {
    const mark = MARKS[kept.observance.kind];
    return isOnDay(kept) ? mark : span("━", mark.colour);
  }
  const hasEvent = prospects.some(isOnDay);
  return span(hasEvent ? "┴" : "─", hasEvent ? THEME.label : THEME.faint);
}
