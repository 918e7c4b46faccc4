import { type Line, wrapLine } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import type { KeyTable } from "../keys.ts";
import type { Navigator, Scene } from "../scene.ts";
import { SCROLL_KEYS, Scroll } from "../widgets/scroll.ts";
import { drawSheet } from "../widgets/sheet.ts";

export const READING_KEYS = {
  ...SCROLL_KEYS,
  close: { keys: ["esc", "enter", "space", "q", "M"], help: "Close", hint: "close" },
} as const satisfies KeyTable;

type Action = keyof typeof READING_KEYS;

export interface Reading {
  title: string;
  /** An empty one leaves a gap. */
  paragraphs: readonly Line[];
  width: number;
  startsAtEnd?: boolean;
}

/** Something to read, scrolling if it is long. */
export class ReadingPanel implements Scene<Action> {
  readonly title: string;
  readonly keys = READING_KEYS;
  readonly isPanel = true;
  private readonly scroll: Scroll;
  private readonly lines: Line[];

  constructor(
    private readonly navigator: Navigator,
    private readonly reading: Reading,
  ) {
    this.title = reading.title;
    this.scroll = new Scroll(reading.startsAtEnd ? Infinity : 0);
    // Two columns are kept for the scroll bar.
    this.lines = reading.paragraphs.flatMap((paragraph) => wrapLine(paragraph, reading.width - 2));
  }

  act(action: Action): void {
    if (action === "close") this.navigator.pop();
    else this.scroll.act(action);
  }

  offers(action: Action): boolean {
    return action === "close" || this.scroll.overflows;
  }

  draw(screen: Surface): void {
    const wanted = { width: this.reading.width, height: this.lines.length };
    const page = this.scroll.window(drawSheet(screen, this.title, wanted), this.lines.length);
    for (const [y, line] of this.lines.entries()) page.writeLine(0, y, line);
  }
}
