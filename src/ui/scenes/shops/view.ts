/** The picture of a counter: the keeper's words, the wares and your purse, the rows, the answer. */

import { paintAlcove } from "../../../art/shops/alcove.ts";
import { THEME } from "../../../art/theme.ts";
import type { Colour } from "../../../core/colour.ts";
import { inset } from "../../../core/geometry.ts";
import { clamp } from "../../../core/numbers.ts";
import { type Line, span, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Shop } from "../../../game/trade/deals.ts";
import type { Purse } from "../../../game/trade/purse.ts";
import { offerSheet } from "../../pointer.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import { asLine, Column } from "../../widgets/column.ts";
import { SIDE_WIDTH } from "../../widgets/frame.ts";
import { drawListRow, drawSecondClick, offerListWheel } from "../../widgets/list-row.ts";
import type { Scroll } from "../../widgets/scroll.ts";
import { writePurse } from "../../widgets/stores.ts";
import type { Counter, Row } from "./counter.ts";

export interface CounterState {
  /** Whose wares are pictured. */
  shop: Shop;
  sign: { name: string; colour: Colour };
  name: string;
  greeting: Line;
  purse: Purse;
  counter: Counter<unknown>;
  picked: number;
  scroll: Scroll;
  pick(row: number): void;
  /** A click on the row that is picked out. */
  click(): void;
  /** What another click would do, if one is awaited. */
  secondClick: string | undefined;
  /** What came of the latest deal. */
  answer: Line;
  /** A newcomer's step in hand. */
  step: Line | undefined;
  /** Paints the shop about you, in whatever room there is above the counter. */
  paintShop?: ((view: Surface) => void) | undefined;
}

/** `gap` is the rows between sections. */
const ROOMY = { width: 92, height: 27, side: 22, picture: 10, gap: 1 };
const CRAMPED = { width: 80, height: 23, side: 18, picture: 8, gap: 0 };
type Layout = typeof ROOMY;

const ANSWER_ROWS = 3;
const LEAST_LIST_ROWS = 3;
const LEAST_SHOP_ROWS = 7;

export function drawCounter(screen: Surface, state: CounterState): void {
  const layout = screen.width >= ROOMY.width && screen.height >= ROOMY.height ? ROOMY : CRAMPED;
  const { width, height, gap } = layout;
  const sheet = sheetOn(screen, layout);
  const greetingRows = wrapLine(state.greeting, width - 2 * MARGIN).length;
  const band = (top: number, rows: number) =>
    sheet.part(inset({ x: 0, y: top, width, height: rows }, MARGIN, 0));
  const bodyTop = 3 + greetingRows;
  const answerTop = height - ANSWER_ROWS;
  const body = band(bodyTop, answerTop - bodyTop - gap);
  const left = layout.side + MARGIN + gap;

  drawShop(screen, layout, state);
  offerSheet(sheet);
  sheet.fill(THEME.sheet);
  sheet.write(0, 0, "▔".repeat(width), state.sign.colour);
  writeHead(new Column(band(1, 1 + greetingRows)), state);
  drawSide(body.part({ x: 0, y: 0, width: layout.side, height: body.height }), layout, state);
  drawRows(
    body.part({ x: left, y: 0, width: body.width - left, height: body.height }),
    layout,
    state,
  );
  if (state.answer.length === 0 && !state.step) return;
  sheet.part({ x: 0, y: answerTop, width, height: ANSWER_ROWS }).fill(THEME.panel);
  writeAnswer(band(answerTop, ANSWER_ROWS), state);
}

/** The counter would hide most of the shop where it stands, so it is painted again higher up. */
function drawShop(screen: Surface, layout: Layout, { paintShop }: CounterState): void {
  const width = screen.width - SIDE_WIDTH.roomy;
  const height = screen.height - layout.height;
  if (width < layout.width || height < LEAST_SHOP_ROWS) return;
  screen.part({ x: 0, y: 0, width, height: screen.height }).fill(THEME.space);
  paintShop?.(screen.part({ x: 0, y: 0, width, height }));
}

/** At the foot of the view, and clear of the side panel if there is room. */
function sheetOn(screen: Surface, { width, height }: Layout): Surface {
  const viewWidth = screen.width - SIDE_WIDTH.roomy;
  const x = Math.floor(((viewWidth >= width ? viewWidth : screen.width) - width) / 2);
  return screen.part({ x, y: screen.height - height, width, height });
}

function writeHead(head: Column, { sign, name, greeting }: CounterState): void {
  head.pair([span(name.toUpperCase(), THEME.bright)], [span(sign.name, sign.colour)]);
  head.paragraph(greeting);
}

function drawSide(
  side: Surface,
  { picture, gap }: Layout,
  { shop, purse, counter }: CounterState,
): void {
  paintAlcove(side.part({ x: 0, y: 0, width: side.width, height: picture }), shop);
  const column = new Column(side);
  column.gap(picture + 1);
  writePurse(column, purse);
  column.gap(gap);
  for (const { label, value, bar } of counter.gauges) {
    column.pair(label, value);
    if (bar) column.bar(bar.share, bar.colour);
  }
}

/** The list takes what the longest of its rows' notes leaves, so that choosing never resizes it. */
function drawRows(area: Surface, { gap }: Layout, state: CounterState): void {
  const { counter, picked, scroll, pick, click, secondClick } = state;
  const { width } = area;
  const { rows } = counter;
  const notes = rows.map((row) => notesOf(row, width));
  const spare = area.height - 2 - gap - Math.max(...notes.map((lines) => lines.length));
  const height = Math.min(rows.length, clamp(spare, LEAST_LIST_ROWS, area.height));
  scroll.reveal(picked, height);
  const page = scroll.window(area.part({ x: 0, y: 1, width, height }), rows.length);
  for (const [y, { label, figures }] of rows.entries()) {
    const handling = { isPicked: y === picked, pick: () => pick(y), choose: click };
    drawListRow(page.part({ x: 0, y, width: page.width, height: 1 }), label, figures, handling);
  }
  offerListWheel(area, scroll, { picked, count: rows.length, pick });

  const headings = new Column(area.part({ x: 0, y: 0, width: page.width, height: 1 }));
  headings.pair(counter.heading.toUpperCase(), asLine(counter.columns, THEME.label));
  const column = new Column(area);
  column.gap(1 + height + gap);
  column.bar(0, THEME.rule);
  if (secondClick) drawSecondClick(area, 1 + height + gap, secondClick);
  for (const line of notes[picked] ?? []) column.line(line);
}

function notesOf({ about, obstacle }: Row<unknown>, width: number): Line[] {
  const paragraphs = obstacle ? [[span(obstacle, THEME.warning)], ...about] : about;
  return paragraphs.flatMap((text) => wrapLine(asLine(text, THEME.text), width));
}

/** The step follows the answer, unless that leaves it no room. */
function writeAnswer(area: Surface, { answer, step }: CounterState): void {
  const said = answer.length > 0 ? wrapLine(answer, area.width) : [];
  const both = [...said, ...(step ? wrapLine(step, area.width) : [])];
  const lines = both.length <= area.height ? both : said;
  const column = new Column(area);
  column.gap(lines.length === 1 ? 1 : 0);
  for (const line of lines) column.line(line);
}
