/** Lays a page's passages out in rows. */

import { THEME } from "../../../art/theme.ts";
import { sumOf } from "../../../core/numbers.ts";
import { lineText, lineWidth, span, wrapLine } from "../../../core/spans.ts";
import { textWidth } from "../../../core/text.ts";
import { hangingFrom } from "../../widgets/indent.ts";
import type { Passage, Run } from "./markdown.ts";
import { highlighted } from "./search.ts";

export interface Row {
  runs: readonly Run[];
  /** Which passage it shows, or comes just before. */
  passage: number;
  isShaded?: boolean;
}

const COLUMN_GAP = 2;
const INDENT = 2;
/** A word longer than this may be broken, to make a table fit. */
const LONGEST_WHOLE_WORD = 14;

/** Whatever matches `query` is highlighted. */
export function layOutPage(passages: readonly Passage[], width: number, query: string): Row[] {
  return passages.flatMap((passage, index) => {
    const before = passages[index - 1];
    const cells = passage.cells.map((runs) => highlighted(runs, query));
    const isShaded = passage.kind === "code" || isStripe(passage);
    const rows = rowsOf(passage, cells, width).map((runs) => ({ runs, passage: index, isShaded }));
    return before && isSetApart(passage, before) ? [{ runs: [], passage: index }, ...rows] : rows;
  });
}

function isSetApart(passage: Passage, before: Passage): boolean {
  if (passage.kind === "row") return passage.isHead;
  const runsOn = passage.kind === "item" || passage.kind === "code";
  return !runsOn || passage.kind !== before.kind;
}

/** Every other row of a table is shaded, to carry the eye across. */
function isStripe(passage: Passage): boolean {
  return passage.kind === "row" && passage.table.indexOf(passage.cells) % 2 === 1;
}

function rowsOf(passage: Passage, cells: Run[][], width: number): (readonly Run[])[] {
  const runs = cells.flat();
  switch (passage.kind) {
    case "title":
      return [capitals(runs)];
    case "heading":
      return [
        [...runs, span(` ${"─".repeat(Math.max(0, width - lineWidth(runs) - 1))}`, THEME.rule)],
      ];
    case "item":
      return hanging(`${" ".repeat(passage.depth * INDENT)}${passage.bullet} `, runs, width);
    case "code":
      return hanging(" ", runs, width);
    case "row":
      return tableRow(cells, columnWidths(passage.table, width));
    default:
      return wrapLine(runs, width);
  }
}

function capitals(runs: readonly Run[]): Run[] {
  return runs.map((run) => ({ ...run, text: run.text.toUpperCase() }));
}

function hanging(lead: string, runs: readonly Run[], width: number): (readonly Run[])[] {
  return hangingFrom([span(lead, THEME.label)], runs, width);
}

function tableRow(cells: Run[][], widths: readonly number[]): Run[][] {
  const columns = widths.map((width, index) => wrapLine(cells[index] ?? [], width));
  const height = Math.max(...columns.map((rows) => rows.length));
  return Array.from({ length: height }, (_, y) =>
    widths.flatMap((width, index) => {
      const row = columns[index]?.[y] ?? [];
      const isLast = index === widths.length - 1;
      return isLast ? row : [...row, blank(width + COLUMN_GAP - lineWidth(row))];
    }),
  );
}

/** Each column starts as wide as it would like. The one with most to spare gives way, until all fit. */
function columnWidths(table: Run[][][], width: number): number[] {
  const columns = (table[0] ?? []).map((_, index) => {
    const texts = table.map((cells) => lineText(cells[index] ?? []));
    const longestWord = Math.max(...texts.flatMap((text) => text.split(" ")).map(textWidth));
    const least = Math.min(longestWord, LONGEST_WHOLE_WORD);
    return { width: Math.max(1, ...texts.map(textWidth)), least };
  });
  const room = width - COLUMN_GAP * (columns.length - 1);
  const spare = (column: (typeof columns)[number]) => column.width - column.least;
  while (sumOf(columns, (column) => column.width) > room) {
    const [roomiest] = columns
      .filter((column) => column.width > 1)
      .sort((a, b) => spare(b) - spare(a));
    if (!roomiest) break;
    roomiest.width--;
  }
  return columns.map((column) => column.width);
}

function blank(width: number): Run {
  return span(" ".repeat(Math.max(0, width)), THEME.text);
}
