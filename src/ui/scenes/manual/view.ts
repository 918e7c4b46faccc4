/** The manual on screen: the topics down the left, and beside them a page or a search. */

import { THEME } from "../../../art/theme.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { textWidth } from "../../../core/text.ts";
import { offerPointer } from "../../pointer.ts";
import { SCROLL_BAR_WIDTH, Scroll, type ScrollAction } from "../../widgets/scroll.ts";
import type { TextField } from "../../widgets/text-field.ts";
import type { Book } from "./book.ts";
import { drawContents, type SearchSwitch } from "./contents.ts";
import { layOutPage, type Row } from "./layout.ts";
import { LINK_COLOUR } from "./markdown.ts";
import { drawMatches } from "./matches.ts";
import type { Spot } from "./search.ts";

const SIZES = {
  roomy: { contents: 28, margin: 4, top: 1 },
  cramped: { contents: 20, margin: 2, top: 0 },
};
const ROOMY_WIDTH = 110;
/** Longer lines are hard to follow. */
const WIDEST_PAGE = 88;
/** How many rows are shown above a passage that has been turned to. */
const LEAD_IN = 2;

export class ManualView {
  private scroll = new Scroll();
  private readonly matchScroll = new Scroll();
  private shown: { spot: Spot; width: number } | undefined;

  constructor(
    private readonly book: Book,
    private readonly searching: SearchSwitch,
  ) {}

  scrollPage(action: ScrollAction): void {
    this.scroll.act(action);
  }

  /** `query` is the search that is being typed, if one is. */
  draw(screen: Surface, query: TextField | undefined): void {
    const { book, searching } = this;
    const { contents, margin, top } = SIZES[screen.width >= ROOMY_WIDTH ? "roomy" : "cramped"];
    const { height } = screen;
    const width = Math.min(WIDEST_PAGE, screen.width - contents - margin - 1);
    const left = Math.floor((screen.width - contents - margin - width) / 2);
    screen.fill(THEME.panel);
    screen.part({ x: 0, y: 0, width: left + contents, height }).fill(THEME.sheet);
    const list = screen.part({ x: left, y: top, width: contents, height: height - top });
    const page = screen.part({
      x: left + contents + margin,
      y: top,
      width,
      height: height - 2 * top,
    });
    drawContents(list, book, searching, query !== undefined);
    if (query) drawMatches(page, book, query, { scroll: this.matchScroll, ...searching });
    else this.drawPage(page);
  }

  private drawPage(area: Surface): void {
    const { passages, query, spot } = this.book;
    const rows = layOutPage(passages, area.width - SCROLL_BAR_WIDTH, query);
    const first = rows.findIndex(
      ({ passage, runs }) => passage === spot.passage && runs.length > 0,
    );
    if (spot !== this.shown?.spot || area.width !== this.shown.width)
      this.scroll = new Scroll(first - LEAD_IN);
    this.shown = { spot, width: area.width };
    const page = this.scroll.window(area, rows.length);
    for (const [y, row] of rows.entries())
      this.drawRow(page.part({ x: 0, y, width: area.width - SCROLL_BAR_WIDTH, height: 1 }), row);
  }

  private drawRow(row: Surface, { runs, isShaded }: Row): void {
    const { book } = this;
    if (isShaded) row.fill(THEME.keyLine);
    let x = 0;
    for (const run of runs) {
      const { link, text } = run;
      const isPicked = link !== undefined && link === book.link;
      row.writeLine(x, 0, [
        isPicked ? { ...span(text, THEME.space), background: LINK_COLOUR } : run,
      ]);
      const width = textWidth(text);
      if (link)
        offerPointer(row.part({ x, y: 0, width, height: 1 }), { click: () => book.follow(link) });
      x += width;
    }
  }
}
