/** The picture of a board: its wall, its notices, and the whole of the one picked out. */

import { type Paper, paintWall } from "../../../art/board/wall.ts";
import { THEME } from "../../../art/theme.ts";
import { type Board, MAX_OPEN_CONTRACTS } from "../../../content/contracts/boards.ts";
import { RANKS } from "../../../content/contracts/ranks.ts";
import { TEMPLATES } from "../../../content/contracts/templates.ts";
import { PEOPLES, type People } from "../../../content/peoples.ts";
import { mix } from "../../../core/colour.ts";
import { inset } from "../../../core/geometry.ts";
import { lineWidth, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { hasTaken, nextPostingDay, type Offer } from "../../../game/contracts/offers.ts";
import { rankWith, standingWith } from "../../../game/contracts/standing.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { offerPointer, offerWheel } from "../../pointer.ts";
import { button, drawPrompt } from "../../widgets/buttons.ts";
import { Column } from "../../widgets/column.ts";
import { drawReport } from "../../widgets/report.ts";
import type { Scroll } from "../../widgets/scroll.ts";
import { shareOf } from "../../widgets/share.ts";
import { headlineOf, peopleSpan, portName, standingText } from "../../words/contracts/names.ts";
import { dayName, dayWords } from "../../words/days.ts";
import { money } from "../../words/money.ts";
import { BOARD_KEYS } from "./keys.ts";
import { ORDERS, type Order } from "./orders.ts";
import { BOARD_NAMES, distanceOf, dueWords, flagOf, offerRows } from "./words.ts";

export interface Reading {
  voyage: Voyage;
  board: Board;
  people: People;
  offers: readonly Offer[];
  picked: number;
  order: Order;
  scroll: Scroll;
  pick(index: number): void;
  sortBy(order: Order): void;
  /** Left out if what is picked out can't be taken. */
  take: (() => void) | undefined;
}

const LIST_WIDTH = { least: 39, most: 72, share: 0.49 };
const WIDEST = 150;
const ROOMY_HEIGHT = 36;
const WALL_ROWS = { cramped: 5, roomy: 11 };
const CARD_ROWS = 3;
/** How much of its people's colour a card takes. */
const STRIPE_TINT = 0.06;

export function drawBoard(screen: Surface, reading: Reading): void {
  screen.fill(THEME.space);
  const { height } = screen;
  const width = Math.min(screen.width, WIDEST);
  const page = screen.part({ x: Math.floor((screen.width - width) / 2), y: 0, width, height });
  const gap = height < ROOMY_HEIGHT ? 0 : 1;
  const split = shareOf(width, LIST_WIDTH);
  drawNotices(page.part({ x: 0, y: 0, width: split, height }), reading, gap);
  drawTerms(
    page.part(inset({ x: split, y: 0, width: width - split, height }, 1 + gap, gap)),
    reading,
  );
}

export function boardTitle({ voyage, board }: Pick<Reading, "voyage" | "board">): string {
  return `${BOARD_NAMES[board]}, ${portName(voyage.seed, voyage.whereabouts)}`;
}

export function freshWords({ voyage, board }: Reading): string {
  return `New notices on ${dayWords(nextPostingDay(voyage, board))}`;
}

function drawNotices(panel: Surface, reading: Reading, gap: number): void {
  const { voyage, board, people, offers, picked } = reading;
  const { width, height } = panel;
  const rows = (y: number, count: number) => panel.part({ x: 0, y, width, height: count });
  const text = (y: number, count: number) =>
    panel.part(inset({ x: 0, y, width, height: count }, 1 + gap, 0));
  const wallRows = gap ? WALL_ROWS.roomy : WALL_ROWS.cramped;
  const papers = offers.map((offer, index): Paper => {
    if (hasTaken(voyage, offer.contract)) return "taken";
    return index === picked ? "picked" : "pinned";
  });
  panel.fill(THEME.panel);
  paintWall(rows(0, wallRows), { board, people, papers });
  const title = span(boardTitle(reading).toUpperCase(), PEOPLES[people].colour);
  new Column(text(wallRows + gap, 1)).line([title]);
  drawOrders(text(wallRows + gap + 1, 1), reading);
  const top = wallRows + 2 + 2 * gap;
  offerWheel(panel, (by) => reading.pick(picked + by));
  for (const [index, offer] of offers.entries()) {
    const card = rows(top + index * (CARD_ROWS + gap), CARD_ROWS);
    drawCard(card, reading, offer, gap);
    offerPointer(card, { click: () => reading.pick(index) });
  }
  drawFoot(new Column(text(height - 1 - 2 * gap, 1 + gap)), reading);
}

function drawOrders(row: Surface, { order: current, sortBy, voyage }: Reading): void {
  new Column(row).pair("", [span(dayName(voyage.day), THEME.label)]);
  let x = 0;
  for (const order of ORDERS) {
    const isCurrent = order === current;
    const label = span(
      `${isCurrent ? "▾" : " "}${order.name} `,
      isCurrent ? THEME.key : THEME.label,
    );
    const tab = row.part({ x, y: 0, width: lineWidth([label]), height: 1 });
    tab.writeLine(0, 0, [label]);
    offerPointer(tab, { click: () => sortBy(order) });
    x += tab.width;
  }
}

function drawCard(card: Surface, reading: Reading, offer: Offer, gap: number): void {
  const { voyage, offers, picked, people } = reading;
  const { contract } = offer;
  const isPicked = offer === offers[picked];
  const isStriped = gap > 0 || offers.indexOf(offer) % 2 === 0;
  const usual = offer.obstacle || hasTaken(voyage, offer.contract) ? THEME.label : THEME.text;
  if (isStriped) card.fill(mix(THEME.panel, PEOPLES[people].colour, STRIPE_TINT));
  if (isPicked) card.fill(THEME.selection);
  for (let y = 0; isPicked && y < card.height; y++) card.put(0, y, "▌", THEME.key);
  const { width, height } = card;
  const column = new Column(card.part(inset({ x: 0, y: 0, width, height }, 1 + gap, 0)));
  const flag = flagOf(voyage, offer);
  const headline = span(headlineOf(voyage.seed, contract), isPicked ? THEME.bright : usual);
  column.pair([headline], money(contract.pay));
  column.pair(distanceOf(offer), [span(dueWords(offer), usual)]);
  column.pair(TEMPLATES[contract.template].name, flag ? [flag] : "");
}

function drawFoot(foot: Column, reading: Reading): void {
  const { voyage, people } = reading;
  const rank = ` ${standingText(standingWith(voyage, people))}, ${RANKS[rankWith(voyage, people)].name}`;
  const held = `${voyage.ledger.open.length} of ${MAX_OPEN_CONTRACTS} held`;
  foot.pair([peopleSpan(people), span(rank, THEME.text)], [span(held, THEME.text)]);
  if (foot.rowsLeft === 0) return;
  foot.pair(freshWords(reading), [...money(voyage.credits), span(" credits", THEME.label)]);
}

function drawTerms(panel: Surface, reading: Reading): void {
  const { voyage, offers, picked, scroll, take } = reading;
  const { width, height } = panel;
  const offer = offers[picked];
  if (!offer) {
    new Column(panel).paragraph(`Nothing here but pins. ${freshWords(reading)}.`);
    return;
  }
  const foot = panel.part({ x: 0, y: height - 1, width, height: 1 });
  drawReport(
    panel.part({ x: 0, y: 0, width, height: height - 1 }),
    offerRows(voyage, offer),
    scroll,
  );
  if (take) drawPrompt(foot, button(BOARD_KEYS.take, "Take the contract", take));
  if (hasTaken(voyage, offer.contract))
    new Column(foot).line([span("Taken. It is in your journal.", THEME.good)]);
}
