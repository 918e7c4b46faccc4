/** What is next: one contract's next step, for a side panel. */

import { THEME } from "../../art/theme.ts";
import { type Span, span } from "../../core/spans.ts";
import { pressingStopOf } from "../../game/contracts/itinerary.ts";
import { shortfallOf } from "../../game/contracts/orders.ts";
import { isSameSpot, placeAt } from "../../game/voyage/spot.ts";
import type { Voyage } from "../../game/voyage/voyage.ts";
import { CONTRACT_SIGN, systemName } from "../words/contracts/names.ts";
import { stepOf } from "../words/contracts/terms.ts";
import { daysLeft } from "../words/days.ts";
import type { Column } from "./column.ts";
import { indented } from "./indent.ts";

interface Next {
  step: string;
  where: string;
  left: Span;
}

const PRESSING_DAYS = 3;

/** A panel is drawn thirty times a second, and the next step seldom changes. */
const remembered = new WeakMap<Voyage, { key: string; next: Next | undefined }>();

/** Writes where and how soon on one row, and what for if `rows` allows. Nothing without a contract. */
export function writeNextErrand(side: Column, voyage: Voyage, rows = side.rowsLeft): void {
  const next = nextOf(voyage);
  if (!next || rows < 1) return;
  side.pair([CONTRACT_SIGN, span(` ${next.where}`, THEME.text)], [next.left]);
  const step = indented([span(next.step, THEME.label)], side.width);
  if (step.length < rows) for (const line of step) side.line(line);
}

/** For a narration's status. */
export function nextErrandInWords(voyage: Voyage): string[] {
  const next = nextOf(voyage);
  return next ? [`Next: ${next.step}. Where: ${next.where}. Time left: ${next.left.text}.`] : [];
}

function nextOf(voyage: Voyage): Next | undefined {
  const { day, whereabouts, ledger } = voyage;
  const progress = ledger.open.map(({ id, objectives }) => [
    id,
    objectives.map((each) => (each.rule === "supply" ? shortfallOf(voyage, each) : each.isDone)),
  ]);
  const key = JSON.stringify([Math.floor(day), whereabouts.system, whereabouts.place, progress]);
  if (remembered.get(voyage)?.key !== key) remembered.set(voyage, { key, next: findNext(voyage) });
  return remembered.get(voyage)?.next;
}

function findNext(voyage: Voyage): Next | undefined {
  const { seed, day, whereabouts } = voyage;
  const chosen = pressingStopOf(voyage);
  if (!chosen) return undefined;
  const { stop, lastDay } = chosen;
  const { name } = placeAt(seed, stop.at);
  const isNear = stop.at.system === whereabouts.system;
  const near = isSameSpot(stop.at, whereabouts) ? "Here" : name;
  return {
    step: isNear ? stepOf(stop) : `${stepOf(stop)} at ${name}`,
    where: isNear ? near : systemName(seed, stop.at.system),
    left: span(daysLeft(day, lastDay), lastDay - day < PRESSING_DAYS ? THEME.warning : THEME.text),
  };
}
