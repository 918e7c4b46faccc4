import { THEME } from "../../../art/theme.ts";
import { type Line, lineWidth, span, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { addMessage, type Message } from "../../../game/turns/messages.ts";
import { MessageStrip, messageLine } from "../../widgets/message-strip.ts";

const MORE = "--More--";
/** A page fits the narrowest screen, with `MORE` after it. */
const PAGE_WIDTH = 70;
const MOST_ROWS = 5;

/** Messages that can also be written over the map's edge, all at once or a row at a time. */
export class VaultMessages extends MessageStrip {
  /** The row that is being read, while they are taken one by one. */
  page: number | undefined;
  /** Shown in their place, and never kept: a count that is being typed. */
  aside: string | undefined;
  private latest: Message[] = [];

  get pageCount(): number {
    return this.rows(PAGE_WIDTH).length;
  }

  /** Whether they go over the map even where there is a log. */
  get isPrompting(): boolean {
    return this.aside !== undefined || this.page !== undefined;
  }

  override age(): void {
    super.age();
    this.latest = [];
    this.page = undefined;
  }

  override add(line: Line): void {
    super.add(line);
    addMessage(this.latest, line);
  }

  /** Along the top of `view`, or along its foot if they would come near the row of `clearOf`. */
  drawOver(view: Surface, clearOf: number): void {
    const rows = this.rowsShown(view.width - 1);
    const isInTheWay = clearOf <= (rows.length === 1 ? 0 : rows.length + 2);
    const top = isInTheWay ? view.height - rows.length : 0;
    for (const [index, row] of rows.entries()) {
      view.part({ x: 0, y: top + index, width: lineWidth(row) + 1, height: 1 }).fill(THEME.panel);
      view.writeLine(0, top + index, row);
    }
  }

  private rowsShown(width: number): Line[] {
    const { page, aside } = this;
    if (aside) return [[span(aside, THEME.key)]];
    if (page === undefined) return this.rows(width).slice(-MOST_ROWS);
    const more = page < this.pageCount - 1 ? [span(` ${MORE}`, THEME.key)] : [];
    return [[...(this.rows(PAGE_WIDTH)[page] ?? []), ...more]];
  }

  private rows(width: number): Line[] {
    const all = this.latest.flatMap((message) => [...messageLine(message), span(" ", 0)]);
    return all.length > 0 ? wrapLine(all, width) : [];
  }
}
