import { THEME } from "../../../art/theme.ts";
import { mix } from "../../../core/colour.ts";
import { type Line, lineWidth, span, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { addMessage, type Message } from "../../../game/turns/messages.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import { Column } from "../../widgets/column.ts";
import { MessageStrip, messageLine } from "../../widgets/message-strip.ts";

const MORE = "--More--";
/** A page fits the narrowest screen, with `MORE` after it. */
const PAGE_WIDTH = 70;
const MOST_ROWS = 5;
const STALE = { turns: 4, fade: 0.55 };

/** Messages that can also be written over the map's edge, all at once or a row at a time. */
export class VaultMessages extends MessageStrip {
  /** The row that is being read, while they are taken one by one. */
  page: number | undefined;
  /** Shown in their place, and never kept: a count that is being typed. */
  aside: string | undefined;
  private latest: Message[] = [];
  /** The last row said, which lingers so that a quick step doesn't wipe it unread. */
  private stale: { row: Line; turnsLeft: number } | undefined;

  get pageCount(): number {
    return this.rows(PAGE_WIDTH).length;
  }

  /** Whether they go over the map even where there is a log. */
  get isPrompting(): boolean {
    return this.aside !== undefined || this.page !== undefined;
  }

  override age(): void {
    super.age();
    const row = lastRowOf(this.latest);
    if (row) this.stale = { row, turnsLeft: STALE.turns };
    else if (this.stale && --this.stale.turnsLeft === 0) this.stale = undefined;
    this.latest = [];
    this.page = undefined;
  }

  override add(line: Line): void {
    super.add(line);
    addMessage(this.latest, line);
  }

  /** How tall a box of this width must be to hold all the latest. */
  rowsNeeded(width: number): number {
    return this.rows(width - MARGIN - 1).length;
  }

  /** In a box of their own. */
  drawIn(box: Surface): void {
    const column = new Column(
      box.part({ x: MARGIN, y: 0, width: box.width - MARGIN, height: box.height }),
    );
    box.fill(THEME.panel);
    if (this.isPrompting) for (const row of this.rowsShown(column.width)) column.paragraph(row);
    else
      this.draw({ view: box, main: box, side: column, messageRows: box.height, isCramped: true });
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
    if (this.latest.length === 0 && this.stale)
      return [
        this.stale.row.map((part) => span(part.text, mix(part.colour, THEME.faint, STALE.fade))),
      ];
    if (page === undefined) return this.rows(width).slice(-MOST_ROWS);
    const more = page < this.pageCount - 1 ? [span(` ${MORE}`, THEME.key)] : [];
    return [[...(this.rows(PAGE_WIDTH)[page] ?? []), ...more]];
  }

  private rows(width: number): Line[] {
    return this.latest.length > 0 ? wrapLine(joined(this.latest), width) : [];
  }
}

function joined(messages: readonly Message[]): Line {
  return messages.flatMap((message) => [...messageLine(message), span(" ", 0)]);
}

/** As many of the last messages as fit whole on the narrowest row. */
function lastRowOf(messages: readonly Message[]): Line | undefined {
  const tails = messages.slice(-MOST_ROWS).map((_, index, last) => joined(last.slice(index)));
  return tails.find((tail) => lineWidth(tail) <= PAGE_WIDTH + MORE.length);
}
