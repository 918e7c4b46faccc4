/** A page's entries, in columns under the headings of their sections. */

import { THEME } from "../../../art/theme.ts";
import { sumOf } from "../../../core/numbers.ts";
import { clipLine, lineWidth, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { textWidth } from "../../../core/text.ts";
import { asLine, Column, type Text } from "../../widgets/column.ts";
import { offerListWheel, offerRow } from "../../widgets/list-row.ts";
import { plain } from "../../widgets/report.ts";
import { SCROLL_BAR_WIDTH } from "../../widgets/scroll.ts";
import type { Leaf } from "./leaf.ts";
import type { Entry, Section } from "./page.ts";

const GAP = 2;
/** The columns before a name: a marker, a sign and a space. */
const LEAD = 3;

/** `show` is for a click on an entry. */
export function drawTable(area: Surface, leaf: Leaf, show: () => void): void {
  const { sections, entries, listScroll, picked } = leaf;
  const rows = sections.flatMap((section, index) => [
    ...(index > 0 ? [undefined] : []),
    ...[undefined, ...section.entries].map((entry) => ({ section, entry })),
  ]);
  const pickedRow = rows.findIndex((row) => row?.entry === leaf.entry);
  listScroll.reveal(picked === 0 ? 0 : pickedRow, area.height);
  const page = listScroll.window(area, rows.length);
  const layout = layoutOf(sections, area.width - SCROLL_BAR_WIDTH);
  const pick = (index: number) => leaf.pick(index);
  offerListWheel(area, listScroll, { picked, count: entries.length, pick });
  for (const [y, item] of rows.entries()) {
    if (!item || Math.abs(y - pickedRow) >= area.height) continue;
    const row = page.part({ x: 0, y, width: page.width, height: 1 });
    const { section, entry } = item;
    const widths = layout.get(section) ?? [];
    if (!entry) {
      drawHeading(row, section, widths);
      continue;
    }
    const isPicked = y === pickedRow;
    drawEntry(row, entry, widths, isPicked);
    offerRow(row, { isPicked, pick: () => pick(entries.indexOf(entry)), choose: show });
  }
}

/** Sections share their columns' widths, unless room is so short that each must fend for itself. */
function layoutOf(sections: readonly Section[], room: number): Map<Section, number[]> {
  const shared = widthsOf(sections, room);
  const isRoomy = shared[0] !== 0;
  return new Map(
    sections.map((section) => [section, isRoomy ? shared : widthsOf([section], room)]),
  );
}

/** The first column is shown whole if the names and the other columns leave room, or else not at all. */
function widthsOf(sections: readonly Section[], room: number): number[] {
  const entries = sections.flatMap((section) => section.entries);
  const rows = [...sections.map(({ columns }) => columns), ...entries.map(({ cells }) => cells)];
  const [words = 0, ...figures] = (sections[0]?.columns ?? []).map((_, index) =>
    Math.max(...rows.map((cells) => lineWidth(asLine(cells[index] ?? "", 0)))),
  );
  const names = Math.max(...entries.map(({ name }) => textWidth(name)));
  const spare = room - 1 - LEAD - names - GAP - sumOf(figures, (width) => width + GAP);
  return [spare >= words ? words : 0, ...figures];
}

/** Writes cells against the right edge, and returns the columns left for what comes before. */
function drawCells(row: Surface, cells: readonly Text[], widths: number[], colour: number): number {
  let end = row.width - 1;
  for (const [index, width] of [...widths.entries()].reverse()) {
    if (width === 0) continue;
    const line = clipLine(asLine(cells[index] ?? "", colour), width);
    row.writeLine(index === 0 ? end - width : end - lineWidth(line), 0, line);
    end -= width + GAP;
  }
  return end;
}

function drawHeading(row: Surface, { heading, columns }: Section, widths: number[]): void {
  const room = drawCells(row, columns, widths, THEME.label);
  new Column(row.part({ x: 1, y: 0, width: room - 1, height: 1 })).heading(heading);
}

function drawEntry(row: Surface, entry: Entry, widths: number[], isPicked: boolean): void {
  if (isPicked) row.fill(THEME.selection);
  const usual = entry.isPast ? THEME.label : THEME.text;
  const isDim = entry.isPast && !isPicked;
  const room = drawCells(row, isDim ? entry.cells.map(plain) : entry.cells, widths, usual);
  const name = span(` ${entry.name}`, isPicked ? THEME.bright : usual);
  row.writeLine(0, 0, clipLine([span(isPicked ? "▌" : " ", THEME.key), entry.sign, name], room));
}
