import { type Line, wrapLine } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import type { KeyTable } from "../keys.ts";
import type { Narration } from "../reader/narration.ts";
import type { Navigator, Scene } from "../scene.ts";
import { inWords } from "../widgets/in-words.ts";
import { SCROLL_BAR_WIDTH, SCROLL_KEYS, Scroll } from "../widgets/scroll.ts";
import { drawSheet } from "../widgets/sheet.ts";

export const READING_KEYS = {
  ...SCROLL_KEYS,
  close: { keys: ["esc", "enter", "space", "q"], help: "Close", hint: "close" },
} as const satisfies KeyTable;

type Action = keyof typeof READING_KEYS;

export interface Reading {
  title: string;
  /** Already wrapped: see `wrapped`. */
  lines: readonly Line[];
  width: number;
  /** What a screen reader is told, a line at a time, if not `lines` as they stand. */
  words?: readonly string[];
  /** Other keys that close it, such as the one that opened it. */
  closers?: readonly string[];
}

/** Paragraphs broken to fit a panel of some width, beside its scroll bar. */
export function wrapped(paragraphs: readonly Line[], width: number): Line[] {
  return paragraphs.flatMap((paragraph) => wrapLine(paragraph, width - SCROLL_BAR_WIDTH));
}

/** A scene that can only be scrolled and closed. */
export abstract class ReadingScene {
  readonly keys: KeyTable<Action> = READING_KEYS;
  protected readonly scroll = new Scroll();

  constructor(private readonly close: () => void) {}

  act(action: Action): void {
    if (action === "close") this.close();
    else this.scroll.act(action);
  }

  offers(action: Action): boolean {
    return action === "close" || this.scroll.overflows;
  }
}

/** Something to read, scrolling if it is long. */
export class ReadingPanel extends ReadingScene implements Scene {
  readonly title: string;
  override readonly keys: KeyTable<Action>;
  readonly isPanel = true;

  constructor(
    navigator: Navigator,
    private readonly reading: Reading,
  ) {
    super(() => navigator.pop());
    this.title = reading.title;
    const { close } = READING_KEYS;
    const keys = [...close.keys, ...(reading.closers ?? [])];
    this.keys = { ...READING_KEYS, close: { ...close, keys } };
  }

  narrate(): Narration {
    const { lines, words } = this.reading;
    const items = words ?? lines.map(inWords).filter((line) => line !== "");
    return { status: [], items, focus: this.scroll.focusAmong(items.length) };
  }

  draw(screen: Surface): void {
    const { width, lines } = this.reading;
    const wanted = { width, height: lines.length };
    const page = this.scroll.window(drawSheet(screen, this.title, wanted), lines.length);
    for (const [y, line] of lines.entries()) page.writeLine(0, y, line);
  }
}
