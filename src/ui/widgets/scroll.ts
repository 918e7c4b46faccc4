import { THEME } from "../../art/theme.ts";
import { clamp } from "../../core/numbers.ts";
import type { Surface } from "../../core/surface.ts";
import type { KeyTable } from "../keys.ts";
import { offerPointer, offerWheel } from "../pointer.ts";

export const SCROLL_KEYS = {
  up: { keys: ["up", "k"], help: "Scroll up or down", hint: "scroll", shown: "↑↓" },
  down: { keys: ["down", "j"], help: "Scroll up or down" },
  pageUp: { keys: ["pageup", "ctrl+u"], help: "Scroll half a page" },
  pageDown: { keys: ["pagedown", "ctrl+d"], help: "Scroll half a page" },
  first: { keys: ["home", "g"], help: "Go to the top or the end" },
  last: { keys: ["end", "G"], help: "Go to the top or the end" },
} as const satisfies KeyTable;

export type ScrollAction = keyof typeof SCROLL_KEYS;

/** The columns that a scroll bar takes, with the gap before it. */
export const SCROLL_BAR_WIDTH = 2;
const ROWS_A_NOTCH = 3;
/** How many lines a page is taken to have, when they are only told. */
const TOLD_PAGE = 20;

/**
 * A window on to more rows than fit. The wheel scrolls it, unless it follows a row that is picked
 * out: then it is for the list to offer the wheel.
 */
export class Scroll {
  private height = 0;
  private total = 0;
  private followsRow = false;

  /** `top` is the first row to show; Infinity starts at the end. */
  constructor(private top = 0) {}

  get overflows(): boolean {
    return this.total > this.height;
  }

  act(action: ScrollAction): void {
    const page = Math.ceil(this.height / 2);
    if (action === "first" || action === "last") this.goTo(action === "first" ? 0 : Infinity);
    else this.shift({ up: -1, down: 1, pageUp: -page, pageDown: page }[action]);
  }

  shift(rows: number): void {
    this.top += rows;
  }

  /** Puts a row at the top; Infinity goes to the end. */
  goTo(row: number): void {
    this.top = row;
  }

  /** Whether a row was in the last window. */
  shows(row: number): boolean {
    return row >= this.top && row < this.top + this.height;
  }

  /** For narration, in place of `window`: scrolling moves a focus through `count` lines. */
  focusAmong(count: number): number {
    this.total = count;
    this.height = clamp(count - 1, 1, TOLD_PAGE);
    this.top = clamp(this.top, 0, Math.max(0, count - 1));
    return this.top;
  }

  /** Scrolls just far enough to bring a row into a window `height` rows tall. */
  reveal(row: number, height: number): void {
    this.followsRow = true;
    this.top = clamp(this.top, row - height + 1, row);
  }

  /**
   * Returns a surface `total` rows tall, of which only the scrolled part shows in `area`. If some
   * is hidden, the area's last two columns go to a scroll bar.
   */
  window(area: Surface, total: number): Surface {
    this.height = area.height;
    this.total = total;
    this.top = clamp(this.top, 0, Math.max(0, total - area.height));
    if (this.overflows) this.drawBar(area);
    if (this.overflows && !this.followsRow) this.offerMouse(area);
    this.followsRow = false;
    const width = this.overflows ? area.width - SCROLL_BAR_WIDTH : area.width;
    return area.part({ x: 0, y: -this.top, width, height: total });
  }

  /** A click on the bar goes that share of the way down. */
  private offerMouse(area: Surface): void {
    const { width, height } = area;
    offerWheel(area, (by) => this.shift(by * ROWS_A_NOTCH));
    const bar = area.part({ x: width - SCROLL_BAR_WIDTH, y: 0, width: SCROLL_BAR_WIDTH, height });
    const rowFor = (y: number) => Math.round((y / Math.max(1, height - 1)) * (this.total - height));
    offerPointer(bar, { click: ({ y }) => this.goTo(rowFor(y)) });
  }

  private drawBar(area: Surface): void {
    const length = Math.max(1, Math.floor((this.height * this.height) / this.total));
    const start = Math.round((this.top / (this.total - this.height)) * (this.height - length));
    for (let y = 0; y < this.height; y++) {
      const isThumb = y >= start && y < start + length;
      area.put(area.width - 1, y, isThumb ? "┃" : "│", isThumb ? THEME.label : THEME.rule);
    }
  }
}
