/** Drawing one pane: its load, the heads of its columns, and its rows. */

import { THEME } from "../../../art/theme.ts";
import type { Slot } from "../../../content/armour.ts";
import { inset } from "../../../core/geometry.ts";
import { type Line, lineWidth, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { listed } from "../../../core/words.ts";
import { gramsOf } from "../../../game/items/gear.ts";
import type { Sort } from "../../../game/items/sorting.ts";
import { firstKey } from "../../keys.ts";
import { offerPointer, offerWheel } from "../../pointer.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import { Column } from "../../widgets/column.ts";
import { offerRow } from "../../widgets/list-row.ts";
import { columnsFor, type FigureColumn } from "./columns.ts";
import { kilosText } from "./figures.ts";
import { INVENTORY_KEYS } from "./keys.ts";
import { nameLines, spread, tagged } from "./lines.ts";
import type { List } from "./list.ts";
import { homeOf, type Listed, type Pane } from "./panes.ts";
import type { Counter } from "./place.ts";
import { sortCaption } from "./sorts.ts";

/** What the mouse can ask of the lists. */
export interface ListHandling {
  /** Gives a list the focus, and picks out one of its things. */
  pick(list: List, position: number): void;
  openMenu(): void;
  sort(): void;
}

export interface ListStyle {
  handling: ListHandling;
  sort: Sort;
  counter: Counter | undefined;
  hasFocus: boolean;
  /** Whether there are rows to spare for air. */
  isRoomy: boolean;
}

type Row = { heading: string } | { line: Line; stack?: Listed };

/** A load above this share of the limit is shown as a warning. */
const NEARLY_FULL = 0.9;
const ABOARD = span("(in your ship)", THEME.label);

export function drawList(area: Surface, list: List, style: ListStyle): void {
  const inner = area.part(inset({ x: 0, y: 0, width: area.width, height: area.height }, MARGIN, 0));
  const head = new Column(inner);
  drawLoad(inner, head, list, style);
  if (list.stacks.length === 0) {
    head.gap();
    const text = list.pane.stacks.length > 0 ? "Nothing here matches." : list.pane.whenEmpty;
    head.paragraph([span(text, THEME.label)]);
    return;
  }
  const columns = columnsFor(list, style.sort, style.counter);
  const heads = columns.map((column) => column.head);
  const caption = sortCaption(style.sort);
  const captionBox = { x: 0, y: inner.height - head.rowsLeft, width: caption.length, height: 1 };
  offerPointer(inner.part(captionBox), { click: style.handling.sort });
  head.pair(caption, heads);
  if (style.isRoomy) head.gap();
  list.height = head.rowsLeft;
  const box = { x: 0, y: area.height - list.height, width: area.width, height: list.height };
  drawRows(area.part(box), list, rowsOf(list, columns, inner.width, style), style);
  // The list that has the focus also takes the wheel from anywhere else.
  const wheel = (by: number) => {
    list.scroll.shift(by);
    style.handling.pick(list, list.position + by);
  };
  if (style.hasFocus) offerWheel(area, wheel);
  else offerPointer(area, { wheel });
}

function drawLoad(inner: Surface, head: Column, list: List, style: ListStyle): void {
  const { stacks, limitGrams, note } = list.pane;
  const grams = gramsOf(stacks);
  const share = limitGrams ? grams / limitGrams : 0;
  const colour = share > NEARLY_FULL ? THEME.danger : THEME.key;
  const title = titleOf(list, style.hasFocus);
  const limit = limitGrams ? ` of ${limitGrams / 1000}` : "";
  const load = [span(kilosText(grams), THEME.bright), span(`${limit} kg`, THEME.label)];
  if (note) head.pair(title, [span(note, THEME.label)]);
  else head.pair(title, stacks.length > 0 || limitGrams ? load : []);
  if (style.isRoomy) {
    head.bar(share, colour);
    return;
  }
  const x = lineWidth(title) + 1;
  const width = inner.width - x - lineWidth(load) - 1;
  if (limitGrams) new Column(inner.part({ x, y: 0, width, height: 1 })).bar(share, colour);
}

/** A list that you could go to shows the key that goes there. */
function titleOf({ pane, stacks }: List, hasFocus: boolean): Line {
  const title = span(pane.kind.toUpperCase(), hasFocus ? THEME.bright : THEME.label);
  if (hasFocus || stacks.length === 0) return [title];
  const key = firstKey(INVENTORY_KEYS[pane.kind === "pack" ? "pack" : "beside"]);
  return [title, span(` ${key}`, THEME.key)];
}

function rowsOf(list: List, columns: FigureColumn[], width: number, style: ListStyle): Row[] {
  return list.sections.flatMap(({ heading, stacks, bare = [] }, index) => [
    ...(style.isRoomy && index > 0 ? [{ line: [] }] : []),
    { heading },
    ...stacks.flatMap((stack) => stackRows(stack, list.pane, columns, width)),
    ...bareRows(bare, style.isRoomy),
  ]);
}

function stackRows(
  stack: Listed,
  pane: Pane,
  columns: readonly FigureColumn[],
  width: number,
): Row[] {
  const figures = columns.map((column) => column.cell(stack));
  const room = width - lineWidth(figures);
  const name = nameLines(stack, room, THEME.text);
  const lines = homeOf(stack, pane) === pane ? name : tagged(name, ABOARD, room);
  return lines.map((line, index) => ({
    stack,
    line: index === 0 ? spread(line, figures, width) : line,
  }));
}

function bareRows(slots: readonly Slot[], isRoomy: boolean): Row[] {
  const texts = isRoomy || slots.length === 0 ? slots : [listed(slots)];
  return texts.map((text) => ({ line: [span(`· bare ${text}`, THEME.faint)] }));
}

function drawRows(area: Surface, list: List, rows: readonly Row[], style: ListStyle): void {
  const isPicked = (row: Row) => "stack" in row && row.stack === list.picked;
  const first = rows.findIndex(isPicked);
  // A row of margin each way keeps the heading above, or what comes next, in view.
  const margin = list.isPointedAt && list.position > 0 ? 0 : 1;
  list.scroll.reveal(rows.findLastIndex(isPicked) + margin, area.height);
  list.scroll.reveal(first - margin, area.height);
  const page = list.scroll.window(area, rows.length);
  const width = area.width - 2 * MARGIN;
  for (const [y, row] of rows.entries()) {
    if (Math.abs(y - first) > area.height) continue;
    if (isPicked(row) && style.hasFocus) {
      page.part({ x: 1, y, width: width + 2, height: 1 }).fill(THEME.selection);
      page.put(1, y, "▌", THEME.key);
    }
    const column = new Column(page.part({ x: MARGIN, y, width, height: 1 }));
    if ("heading" in row) column.heading(row.heading);
    else column.line(row.line);
    if ("stack" in row && row.stack) {
      offerStack(page.part({ x: 1, y, width: width + 2, height: 1 }), list, row.stack, style);
    }
  }
}

function offerStack(row: Surface, list: List, stack: Listed, style: ListStyle): void {
  const { handling, hasFocus } = style;
  offerRow(row, {
    isPicked: hasFocus && stack === list.picked,
    pick: () => handling.pick(list, list.stacks.indexOf(stack)),
    choose: handling.openMenu,
  });
}
