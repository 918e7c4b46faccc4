/**
 * When a view scrolls, most of the next picture is already on the screen, a few cells from where it
 * is wanted. This finds such parts and has the terminal move them, which takes far fewer bytes than
 * sending them again. A poor choice costs only bytes: whatever still differs is sent afterwards.
 */
import type { Point } from "../core/geometry.ts";
import { BLANK } from "../core/glyphs.ts";
import type { Cells } from "../core/surface.ts";
import type { Pen } from "./pen.ts";
import { costOf, isAlwaysNarrow, looksSame, NOT_SHOWN } from "./shown.ts";

/** The furthest that anything is looked for, in cells. */
const REACH = { x: 6, y: 3 };
/** One cell in this many is a witness to how the picture has moved. It is prime, to suit any width. */
const WITNESS_SPACING = 13;
const LEAST_WITNESSES = 4;
/** The bytes that moving must save: its own codes, and filling the gap that it leaves. */
const WORTHWHILE = { cells: 70, rows: 600 };

/** Consecutive cells or rows, and the bytes that moving them saves. `end` is just past the last. */
interface Run {
  start: number;
  end: number;
  saving: number;
}

/** Moves parts of the screen nearer to `cells`, keeping `shown` true to it. */
export function slide(cells: Cells, shown: Cells, pen: Pen): void {
  const step = commonestStep(cells, shown);
  if (step.y !== 0) slideRows(cells, shown, step, pen);
  if (step.x === 0) return;
  for (let y = 0; y < cells.height; y++) slideCells(cells, shown, y, step.x, pen);
}

/** The step that explains the most changed cells; no step at all, if none explains many. */
function commonestStep(cells: Cells, shown: Cells): Point {
  const { width, glyphs } = cells;
  const margin = REACH.y * width + REACH.x;
  const witnesses: number[] = [];
  for (let index = margin; index < glyphs.length - margin; index += WITNESS_SPACING) {
    // A blank is like too many others to say where it came from.
    if (glyphs[index] !== BLANK && !looksSame(cells, index, shown, index)) witnesses.push(index);
  }

  let best = { x: 0, y: 0, votes: LEAST_WITNESSES - 1 };
  for (let y = -REACH.y; y <= REACH.y; y++) {
    for (let x = -REACH.x; x <= REACH.x; x++) {
      const votes = votesFor(cells, shown, witnesses, y * width + x);
      if (votes > best.votes) best = { x, y, votes };
    }
  }
  return best;
}

function votesFor(cells: Cells, shown: Cells, witnesses: number[], offset: number): number {
  let votes = 0;
  for (const index of witnesses) votes += Number(looksSame(cells, index, shown, index - offset));
  return votes;
}

/** The bytes that a cell saves if it is given what is shown `offset` cells before it. */
function savingAt(cells: Cells, shown: Cells, index: number, offset: number): number {
  const isRight = looksSame(cells, index, shown, index);
  if (isRight === looksSame(cells, index, shown, index - offset)) return 0;
  return isRight ? -costOf(cells, index) : costOf(cells, index);
}

/** The run between two bounds that saves the most (Kadane's algorithm). */
function bestRun(from: number, to: number, savingOf: (at: number) => number): Run {
  const best = { start: from, end: from, saving: 0 };
  let start = from;
  let saving = 0;
  for (let at = from; at < to; at++) {
    saving += savingOf(at);
    if (saving <= 0) {
      start = at + 1;
      saving = 0;
    } else if (saving > best.saving) {
      best.start = start;
      best.end = at + 1;
      best.saving = saving;
    }
  }
  return best;
}

/** Rows move whole, side panel and all, as few terminals can scroll only some columns. */
function slideRows(cells: Cells, shown: Cells, step: Point, pen: Pen): void {
  const { width, height } = cells;
  const run = bestRun(Math.max(0, step.y), height + Math.min(0, step.y), (y) => {
    let saving = 0;
    for (let x = Math.max(0, step.x); x < width + Math.min(0, step.x); x++) {
      saving += savingAt(cells, shown, y * width + x, step.y * width + step.x);
    }
    return saving;
  });
  if (run.saving < WORTHWHILE.rows) return;
  const { lost, gap } = endsOf(run, step.y);
  pen.shiftRows(lost, gap, Math.abs(step.y));
  move(shown, run.start * width, run.end * width, step.y * width);
}

function slideCells(cells: Cells, shown: Cells, y: number, by: number, pen: Pen): void {
  const first = y * cells.width;
  const last = first + cells.width;
  const run = bestRun(first + Math.max(0, by), last + Math.min(0, by), (index) =>
    savingAt(cells, shown, index, by),
  );
  if (run.saving < WORTHWHILE.cells || !areAllNarrow(shown, first, last)) return;
  const { lost, gap } = endsOf(run, by);
  pen.shiftCells(y, lost - first, gap - first, Math.abs(by));
  move(shown, run.start, run.end, by);
}

/** Terminals differ over what becomes of a wide character that is cut or pushed. */
function areAllNarrow({ glyphs }: Cells, start: number, end: number): boolean {
  for (let index = start; index < end; index++) {
    const glyph = glyphs[index] ?? BLANK;
    if (glyph !== NOT_SHOWN && !(glyph >= BLANK && isAlwaysNarrow(glyph))) return false;
  }
  return true;
}

/** To bring a run its contents from `by` away: where to delete, and then where to insert. */
function endsOf({ start, end }: Run, by: number): { lost: number; gap: number } {
  return by > 0 ? { lost: end - by, gap: start - by } : { lost: start, gap: end };
}

/** Gives some cells what was `by` cells before them, and forgets the cells left empty. */
function move(shown: Cells, start: number, end: number, by: number): void {
  for (const layer of [shown.glyphs, shown.foregrounds, shown.backgrounds]) {
    layer.copyWithin(start, start - by, end - by);
  }
  if (by > 0) shown.glyphs.fill(NOT_SHOWN, start - by, start);
  else shown.glyphs.fill(NOT_SHOWN, end, end - by);
}
