/** Where each part of the inventory goes: the detail is beside the lists if it fits, else below. */

import { THEME } from "../../../art/theme.ts";
import { type Line, span, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { grouped } from "../../../core/words.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import { Column } from "../../widgets/column.ts";
import type { Search } from "../../widgets/search.ts";
import { tallDetail, wideDetail } from "./detail.ts";
import { drawCounter } from "./draw-counter.ts";
import { drawList, type ListHandling } from "./draw-list.ts";
import { joined } from "./lines.ts";
import type { List } from "./list.ts";
import type { InventoryPlace } from "./place.ts";

export interface InventoryView {
  lists: readonly List[];
  focus: List;
  place: InventoryPlace;
  handling: ListHandling;
  /** What came of the last command. */
  answer: readonly Line[];
  /** A newcomer's step in hand, at a counter. */
  step: Line | undefined;
  search: Search;
  /** The keys typed so far of a longer command. */
  prefix: string;
}

const ROOMY = { width: 112, height: 33 };
/** Any wider, and a name is too far from its figures. */
const MOST_WIDTH = 150;
const DETAIL_WIDTH = 38;
/** The strip below the lists grows beyond this only for a thing with more to say. */
const STRIP_HEIGHT = 8;
/** The right end of the foot is kept for the count and the place in the list. */
const POSITION_WIDTH = 11;
const COUNTER_ROWS = { roomy: 3, compact: 1 };

export function drawInventory(screen: Surface, view: InventoryView): void {
  const width = Math.min(screen.width, MOST_WIDTH);
  const x = Math.floor((screen.width - width) / 2);
  const panel = screen.part({ x, y: 0, width, height: screen.height });
  screen.fill(THEME.panel);
  if (width >= ROOMY.width && panel.height >= ROOMY.height) drawRoomy(panel, view);
  else drawCompact(panel, view);
}

function drawRoomy(panel: Surface, view: InventoryView): void {
  const { height } = panel;
  const width = panel.width - DETAIL_WIDTH;
  const { target } = view.focus;
  const lines = target ? tallDetail(target, view.place, DETAIL_WIDTH - 2 * MARGIN) : [];
  drawDetail(panel.part({ x: width, y: 0, width: DETAIL_WIDTH, height }), [[], ...lines]);
  const footTop = drawFoot(panel.part({ x: 0, y: 0, width, height }), view);
  const listsEnd = Math.min(footTop, height - 2);
  const y = view.place.counter ? 0 : 1;
  drawLists(panel.part({ x: 0, y, width, height: listsEnd - y }), view, true);
}

function drawCompact(panel: Surface, view: InventoryView): void {
  const { width } = panel;
  const { target } = view.focus;
  const lines = target ? wideDetail(target, view.place, width - 2 * MARGIN) : [];
  const height = Math.max(STRIP_HEIGHT, lines.length);
  const y = drawFoot(panel, view) - height;
  drawDetail(panel.part({ x: 0, y, width, height }), lines);
  panel.write(0, y - 1, "▄".repeat(width), THEME.sheet);
  drawLists(panel.part({ x: 0, y: 0, width, height: y - 1 }), view, false);
}

function drawLists(area: Surface, view: InventoryView, isRoomy: boolean): void {
  const { lists, focus, place, handling } = view;
  const { sort, counter } = place;
  const y = counter ? COUNTER_ROWS[isRoomy ? "roomy" : "compact"] : 0;
  if (counter) drawCounter(area.part({ x: 0, y: 0, width: area.width, height: y }), counter);
  const width = Math.floor(area.width / lists.length);
  for (const [index, list] of lists.entries()) {
    const part = area.part({ x: index * width, y, width, height: area.height - y });
    drawList(part, list, { handling, sort, counter, isRoomy, hasFocus: list === focus });
  }
}

function drawDetail(area: Surface, lines: readonly Line[]): void {
  area.fill(THEME.sheet);
  for (const [y, line] of lines.entries()) area.writeLine(MARGIN, y, line);
}

/** Draws the answer, the step and the search up from the bottom of an area. Returns the first row they take. */
function drawFoot(area: Surface, view: InventoryView): number {
  const width = area.width - 2 * MARGIN;
  const room = width - POSITION_WIDTH;

  const said = view.answer.length > 0 ? wrapLine(joined(view.answer), room) : [];
  const answer = [...said, ...(view.step ? wrapLine(view.step, room) : [])];
  const top = area.height - Math.max(1, answer.length + Number(view.search.isOn));
  for (const [y, line] of answer.entries()) area.writeLine(MARGIN, top + y, line);

  const row = area.part({ x: MARGIN, y: area.height - 1, width, height: 1 });
  new Column(row).pair("", positionOf(view));
  view.search.draw(row.part({ x: 0, y: 0, width: room, height: 1 }));
  return top;
}

function positionOf({ prefix, focus }: InventoryView): Line {
  if (prefix !== "") return [{ text: ` ${prefix} `, colour: THEME.panel, background: THEME.key }];
  if (!focus.picked) return [];
  return [span(`${grouped(focus.position + 1)} of ${grouped(focus.stacks.length)}`, THEME.faint)];
}
