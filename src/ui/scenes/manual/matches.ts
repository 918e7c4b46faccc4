/** A search as it is typed, over its matches from every topic. */
import { THEME } from "../../../art/theme.ts";
import { clipLine, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { counted } from "../../../core/words.ts";
import { offerPointer } from "../../pointer.ts";
import type { Scroll } from "../../widgets/scroll.ts";
import type { TextField } from "../../widgets/text-field.ts";
import type { Book } from "./book.ts";
import { placeOf } from "./narration.ts";
import { excerpt } from "./search.ts";

const LABEL = "Search ";
const HEAD_ROWS = 3;
const ROWS_A_MATCH = 2;

export function drawMatches(
  area: Surface,
  book: Book,
  field: TextField,
  { scroll, endSearch }: { scroll: Scroll; endSearch(): void },
): void {
  const { matches, picked, query } = book;
  drawQuery(area, book, field);
  const height = area.height - HEAD_ROWS - ((area.height - HEAD_ROWS) % ROWS_A_MATCH);
  scroll.reveal(ROWS_A_MATCH * picked + 1, height);
  scroll.reveal(ROWS_A_MATCH * picked, height);
  const window = area.part({ x: 0, y: HEAD_ROWS, width: area.width, height });
  const list = scroll.window(window, ROWS_A_MATCH * matches.length);
  const { width } = list;
  for (const [index, match] of matches.entries()) {
    const entry = list.part({ x: 0, y: ROWS_A_MATCH * index, width, height: ROWS_A_MATCH });
    const isPicked = index === picked;
    if (isPicked) entry.fill(THEME.selection);
    const place = span(placeOf(book, match, " · "), isPicked ? THEME.bright : THEME.label);
    entry.writeLine(0, 0, clipLine([span(isPicked ? "▸ " : "  ", THEME.key), place], width));
    entry.writeLine(4, 1, clipLine(excerpt(match.found, query, width / 2), width - 4));
    offerPointer(entry, {
      click: () => {
        book.pickMatch(index - book.picked);
        book.turnToMatch();
        endSearch();
      },
    });
  }
}

function drawQuery(area: Surface, { query, matches }: Book, field: TextField): void {
  const isBlank = query.trim() === "";
  const tally = isBlank ? "" : counted(matches.length, "match");
  const start = area.write(0, 0, LABEL, THEME.label);
  field.draw(
    area.part({ x: start, y: 0, width: area.width - start - tally.length - 2, height: 1 }),
    true,
  );
  area.write(area.width - tally.length - 1, 0, tally, THEME.label);
  area.write(0, 1, "─".repeat(area.width - 1), THEME.rule);
  if (matches.length > 0) return;
  const advice = isBlank
    ? "Type a word or two to look for in every topic."
    : "No passage has all of that. Try fewer words.";
  area.write(0, HEAD_ROWS, advice, THEME.label);
}
