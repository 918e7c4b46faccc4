/** The first steps at the foot of the side panel. */

import { THEME } from "../../art/theme.ts";
import { type Line, span, wrapLine } from "../../core/spans.ts";
import { STEPS, type Step } from "../../game/guide/progress.ts";
import type { Column } from "../widgets/column.ts";
import { indented } from "../widgets/indent.ts";
import { aloud, quietly } from "./wording.ts";

export interface Checklist {
  /** The step in hand. There is none once they are all done. */
  step: Step | undefined;
  advice: Line;
}

interface Room {
  /** The rows to leave clear above it. */
  gap: number;
  isForAdvice: boolean;
}

const STEP_NAMES: Readonly<Record<Step, string>> = {
  takeOff: "Take off",
  gather: "Get salvage or ore",
  deliver: "Bring it to a buyer",
  sell: "Sell it",
};

/**
 * Writes as much as there is room for: every step and the advice, or just the step in hand and the
 * advice, or else the steps alone. False if the advice has yet to be shown.
 */
export function writeChecklist(side: Column, checklist: Checklist, room: Room): boolean {
  const done = doneIn(checklist);
  const steps = STEPS.map((step, index) => stepRow(step, index - done));
  const advice = quietly(checklist.advice);

  const layouts = [
    { rows: steps.toSpliced(done + 1, 0, ...indented(advice, side.width)), hasAdvice: true },
    { rows: [...steps.slice(done, done + 1), ...wrapLine(advice, side.width)], hasAdvice: true },
    { rows: steps, hasAdvice: false },
  ];
  const layout = layouts.find(
    ({ rows, hasAdvice }) =>
      room.gap + rows.length < side.rowsLeft && (room.isForAdvice || !hasAdvice),
  );
  if (!layout) return false;
  side.gap(side.rowsLeft - layout.rows.length - 1);
  side.heading(`First steps ${tally(checklist)}`);
  for (const row of layout.rows) side.line(row);
  return layout.hasAdvice;
}

/** "1/4": how many are done. */
function tally(checklist: Checklist): string {
  return `${doneIn(checklist)}/${STEPS.length}`;
}

/** "Step 2 of 4: get salvage or ore." */
function headlineOf(checklist: Checklist): string {
  const { step } = checklist;
  if (!step) return "First steps done.";
  return `Step ${doneIn(checklist) + 1} of ${STEPS.length}: ${STEP_NAMES[step].toLowerCase()}.`;
}

export function checklistLine(checklist: Checklist): Line {
  return [span(`${headlineOf(checklist)} `, THEME.bright), ...quietly(checklist.advice)];
}

export function describeChecklist(checklist: Checklist): string {
  return `${headlineOf(checklist)} ${aloud(checklist.advice)}`;
}

function doneIn({ step }: Checklist): number {
  return step ? STEPS.indexOf(step) : STEPS.length;
}

/** `ahead` is how many steps it comes after the one in hand. */
function stepRow(step: Step, ahead: number): Line {
  const name = STEP_NAMES[step];
  if (ahead < 0) return [span("● ", THEME.good), span(name, THEME.label)];
  if (ahead === 0) return [span("▸ ", THEME.key), span(name, THEME.bright)];
  return [span("○ ", THEME.faint), span(name, THEME.label)];
}
