/** The list of topics, with the open one's sections if there is room, and the way to search. */
import { THEME } from "../../../art/theme.ts";
import { clamp } from "../../../core/numbers.ts";
import { type Line, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { firstKey } from "../../keys.ts";
import { offerPointer } from "../../pointer.ts";
import { Column } from "../../widgets/column.ts";
import type { Book } from "./book.ts";
import { MANUAL_KEYS } from "./keys.ts";
import type { Spot } from "./search.ts";

export interface SearchSwitch {
  startSearch(): void;
  endSearch(): void;
}

interface Entry extends Spot {
  label: Line;
  note: string;
  isOpen?: boolean;
}

/** The rows above the topics, and below them. */
const ROWS = { head: 2, foot: 3 };
const WIDTH_FOR_SECTIONS = 26;

export function drawContents(
  area: Surface,
  book: Book,
  searching: SearchSwitch,
  isSearching: boolean,
): void {
  const rowAt = (y: number) => area.part({ x: 0, y, width: area.width, height: 1 });
  const write = (y: number, label: Line, note = "") =>
    new Column(area.part({ x: 1, y, width: area.width - 2, height: 1 })).pair(label, [
      span(note, THEME.key),
    ]);

  write(0, [span("  MANUAL", THEME.label)]);
  const open = isSearching ? book.matches[book.picked]?.topic : book.spot.topic;
  const rows = area.height - ROWS.head - ROWS.foot;
  const room = rows - book.topics.length;
  const sections = isSearching || area.width < WIDTH_FOR_SECTIONS ? [] : sectionsOf(book);
  const entries = topicsOf(book, open).toSpliced(
    book.spot.topic + 1,
    0,
    ...(sections.length <= room ? sections : []),
  );
  for (const [index, { topic, passage, label, note, isOpen }] of shownOf(entries, rows).entries()) {
    const y = ROWS.head + index;
    if (isOpen) rowAt(y).fill(THEME.selection);
    write(y, label, note);
    offerPointer(rowAt(y), {
      click: () => {
        searching.endSearch();
        book.turnTo(topic, passage);
      },
    });
  }

  const y = area.height - ROWS.foot + 1;
  const { query, matches, picked } = book;
  const label = span(` ${query.trim() || "search"}`, THEME.label);
  const place = matches.length > 0 ? `${picked + 1}/${matches.length}` : "";
  write(y, [span(firstKey(MANUAL_KEYS.search), THEME.key), label], place);
  offerPointer(rowAt(y), { click: () => searching.startSearch() });
}

/** As many as fit, around the open one. An end at which the list goes on says so. */
function shownOf(entries: readonly Entry[], rows: number): Entry[] {
  const open = entries.findIndex(({ isOpen }) => isOpen);
  const first = clamp(open - Math.floor(rows / 2), 0, Math.max(0, entries.length - rows));
  const last = Math.min(first + rows, entries.length) - 1;
  return entries.slice(first, last + 1).map((entry, row) => {
    if (row === 0 && first > 0) return { ...entry, label: [span("  ↑ more", THEME.label)] };
    const isCut = first + row === last && last < entries.length - 1;
    return isCut ? { ...entry, label: [span("  ↓ more", THEME.label)] } : entry;
  });
}

/** Each with the number of matches in it. */
function topicsOf({ topics, matches }: Book, open: number | undefined): Entry[] {
  return topics.map(({ title }, topic) => {
    const isOpen = topic === open;
    const count = matches.filter((match) => match.topic === topic).length;
    const label = [
      span(isOpen ? "▸ " : "  ", THEME.key),
      span(title, isOpen ? THEME.bright : THEME.text),
    ];
    return { topic, passage: 0, label, note: count > 0 ? String(count) : "", isOpen };
  });
}

function sectionsOf({ passages, spot: { topic } }: Book): Entry[] {
  return passages.flatMap(({ kind, section }, passage) =>
    kind === "heading"
      ? [{ topic, passage, label: [span(`    ${section}`, THEME.label)], note: "" }]
      : [],
  );
}
