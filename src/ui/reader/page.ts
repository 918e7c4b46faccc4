/** Lays words out in one column, in the order that they should be heard. */
import type { Size } from "../../core/geometry.ts";
import { lineText, span, wrapLine } from "../../core/spans.ts";
import type { Narration } from "./narration.ts";
import { spoken } from "./speech.ts";

export interface Words extends Omit<Narration, "news"> {
  title: string;
  /** Left out on a screen that never has messages. */
  news: readonly string[] | undefined;
  hints: { passing: string; steady: string };
}

export interface Page {
  rows: string[];
  /** The first and last rows of what has the focus. */
  focus: { first: number; last: number };
}

/** The share of the screen kept for messages, so that nothing moves as they come and go. */
const NEWS_SHARE = { kept: 1 / 6, most: 1 / 2 };
/** The share kept for detail, whatever its length, so that the list is paged the same for every item. */
const DETAIL_SHARE = 1 / 4;
/** However long the status, this many rows are left for the items. */
const LEAST_ITEM_ROWS = 4;

export function newsRoom({ width, height }: Size): Size {
  return { width, height: Math.floor(height * NEWS_SHARE.kept) };
}

/** A line as it is spoken, broken between words. Mere ornament takes no rows. */
export function rowsOf(line: string, width: number): string[] {
  const text = spoken(line);
  return text === "" ? [] : wrapLine([span(text, 0)], width).map(lineText);
}

/** The title, the messages, the status, the items, their detail, and at the foot the keys. */
export function layOut(words: Words, screen: Size): Page {
  const { width, height } = screen;
  const wrap = (line: string) => rowsOf(line, width);
  const title = wrap(words.title).slice(0, 1);
  const head = [...title, ...(words.news ? newsRows(words.news, screen) : [])];
  const foot = [...padded(wrap(words.hints.passing), 1), ...wrap(words.hints.steady)];
  const detail = words.detail ? detailRows(words.detail, screen) : [];
  const room = height - head.length - detail.length - foot.length;

  const items = words.items.map(wrap);
  const statusRoom = room - Math.min(items.flat().length, LEAST_ITEM_ROWS);
  const status = words.status.flatMap(wrap).slice(0, Math.max(0, statusRoom));
  const itemRoom = room - status.length;
  // A report has no focus to move down it, so it is run together rather than cut short.
  const isLongReport = !words.news && words.focus === undefined && items.flat().length > itemRoom;
  const entries = isLongReport ? wrap(words.items.join(" ")).map((row) => [row]) : items;
  const list = listed(entries, words.focus, itemRoom);
  const top = head.length + status.length;
  return {
    rows: [...head, ...padded([...status, ...list.rows], room), ...detail, ...foot],
    focus: list.focus
      ? { first: top + list.focus.first, last: top + list.focus.last }
      : { first: title.length, last: title.length },
  };
}

/** A flood of messages takes more than the rows kept for it. */
function newsRows(news: readonly string[], screen: Size): string[] {
  const { width, height } = newsRoom(screen);
  const rows = news.flatMap((line) => rowsOf(line, width));
  const most = Math.floor(screen.height * NEWS_SHARE.most);
  if (rows.length <= most) return padded(rows, height);
  return ["Earlier messages are in the history.", ...rows.slice(1 - most)];
}

/** Lines that would overrun their rows are run together. */
function detailRows(detail: readonly string[], { width, height }: Size): string[] {
  const kept = Math.floor(height * DETAIL_SHARE);
  const rows = detail.flatMap((line) => rowsOf(line, width));
  return padded(rows.length > kept ? rowsOf(detail.join(" "), width).slice(0, kept) : rows, kept);
}

/** The items that share a page with the focus. A list that scrolled would be spoken whole at each step. */
function listed(
  items: readonly string[][],
  focus: number | undefined,
  room: number,
): { rows: string[]; focus: Page["focus"] | undefined } {
  const isLong = items.flat().length > room;
  const pageRoom = Math.max(1, isLong ? room - 1 : room);
  const { start, end } = pageWith(items, focus ?? 0, pageRoom);
  const rowsTo = (index: number) => Math.min(pageRoom, items.slice(start, index).flat().length);
  const rows = items.slice(start, end).flat().slice(0, pageRoom);
  const place = `Showing ${start + 1} to ${end} of ${items.length}.`;
  if (isLong) rows.push(focus === undefined ? "And more." : place);
  if (focus === undefined || !items[focus]) return { rows, focus: undefined };
  const first = rowsTo(focus);
  return { rows, focus: { first, last: Math.max(first, rowsTo(focus + 1) - 1) } };
}

function pageWith(items: readonly string[][], wanted: number, room: number) {
  let start = 0;
  let used = 0;
  for (const [index, { length }] of items.entries()) {
    if (used + length > room && index > start) {
      if (index > wanted) return { start, end: index };
      [start, used] = [index, 0];
    }
    used += length;
  }
  return { start, end: items.length };
}

function padded(rows: readonly string[], count: number): string[] {
  return [...rows, ...Array.from({ length: count - rows.length }, () => "")];
}
