import { THEME } from "../../art/theme.ts";
import { type Line, lineText, span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { counted, grouped } from "../../core/words.ts";
import type { Message } from "../../game/turns/messages.ts";
import type { Binding, KeyTable } from "../keys.ts";
import type { Narration } from "../reader/narration.ts";
import type { Navigator, Scene } from "../scene.ts";
import { Column } from "../widgets/column.ts";
import { messageLine } from "../widgets/message-strip.ts";
import { SCROLL_KEYS, Scroll } from "../widgets/scroll.ts";
import { isFound, marked, Search, searchWords } from "../widgets/search.ts";
import { drawSheet } from "../widgets/sheet.ts";
import type { TextField } from "../widgets/text-field.ts";
import { wrapped } from "./reading-panel.ts";

export const HISTORY: Binding = { keys: ["M"], help: "Read earlier messages" };

export const HISTORY_KEYS = {
  ...SCROLL_KEYS,
  find: { keys: ["/"], help: "Show only messages with some words in them", hint: "find" },
  close: { keys: ["enter", "space", "q"], help: "Close" },
  back: { keys: ["esc"], help: "Clear the search, or else close", hint: "close" },
} as const satisfies KeyTable;

export const HISTORY_FIND_KEYS = {
  up: { keys: ["up"], help: "Scroll up or down", hint: "scroll", shown: "↑↓" },
  down: { keys: ["down"], help: "Scroll up or down" },
  keep: { keys: ["enter"], help: "Stop typing, and keep what was found", hint: "keep" },
  back: { keys: ["esc"], help: "Clear the search", hint: "clear" },
} as const satisfies KeyTable;

type Action = keyof (typeof HISTORY_KEYS & typeof HISTORY_FIND_KEYS);

const WIDTH = 74;
/** A rule, and under it the search and the tally. */
const FOOT_ROWS = 2;
const TALLY_WIDTH = 24;

export function showHistory(navigator: Navigator, messages: readonly Message[]): void {
  navigator.push(new HistoryPanel(navigator, messages));
}

/** Every message that has been kept, open at the newest. */
class HistoryPanel implements Scene {
  readonly title = "Messages";
  readonly isPanel = true;
  private readonly scroll = new Scroll(Infinity);
  private readonly search = new Search(() => this.find());
  /** Each message, and the rows that it takes. */
  private readonly all: { text: string; rows: Line[] }[];
  private found: typeof this.all;

  constructor(
    private readonly navigator: Navigator,
    messages: readonly Message[],
  ) {
    const lines = messages.map(messageLine);
    this.all = lines.map((line) => ({ text: lineText(line), rows: wrapped([line], WIDTH) }));
    this.found = this.all;
  }

  /** The key that opened it closes it too. */
  get keys(): KeyTable {
    if (this.search.isTyping) return HISTORY_FIND_KEYS;
    const { close, back } = HISTORY_KEYS;
    return {
      ...HISTORY_KEYS,
      close: { ...close, keys: [...close.keys, ...HISTORY.keys] },
      back: this.search.isOn ? { ...back, hint: "clear" } : back,
    };
  }

  private get tally(): string {
    const total = counted(this.all.length, "message");
    return this.search.text === "" ? total : `${grouped(this.found.length)} of ${total}`;
  }

  act(action: Action): void {
    if (action === "back" && this.search.isOn) this.search.clear();
    else if (action === "back" || action === "close") this.navigator.pop();
    else if (action === "find" || action === "keep") this.search.isTyping = action === "find";
    else this.scroll.act(action);
  }

  offers(action: Action): boolean {
    return action !== "up" || this.scroll.overflows;
  }

  field(): TextField | undefined {
    return this.search.openField;
  }

  /** The sheet is as tall as all of them need, so that a search doesn't move it. */
  draw(screen: Surface): void {
    const wanted = Math.max(1, this.all.flatMap(({ rows }) => rows).length) + FOOT_ROWS;
    const sheet = drawSheet(screen, this.title, { width: WIDTH, height: wanted });
    const { width } = sheet;
    const height = sheet.height - FOOT_ROWS;
    const rows = this.found.flatMap((message) => message.rows);
    const words = searchWords(this.search.text);
    const page = this.scroll.window(sheet.part({ x: 0, y: 0, width, height }), rows.length);
    for (const [y, row] of rows.entries()) {
      if (this.scroll.shows(y)) page.writeLine(0, y, marked(row, words));
    }
    if (rows.length === 0) sheet.write(0, 0, "No messages to show.", THEME.label);
    this.drawFoot(sheet.part({ x: 0, y: height, width, height: FOOT_ROWS }));
  }

  narrate(): Narration {
    const texts = this.found.map(({ text }) => text);
    const status = [`${this.tally}, the newest last.`];
    if (!this.search.isTyping)
      return { status, items: texts, focus: this.scroll.focusAmong(texts.length) };
    return { status, items: [`Find: ${this.search.text}`], focus: 0 };
  }

  private drawFoot(foot: Surface): void {
    const column = new Column(foot);
    column.bar(0, THEME.rule);
    column.pair("", [span(this.tally, THEME.label)]);
    this.search.draw(foot.part({ x: 0, y: 1, width: foot.width - TALLY_WIDTH, height: 1 }));
  }

  private find(): void {
    const words = searchWords(this.search.text);
    this.found = this.all.filter(({ text }) => isFound(text, words));
    this.scroll.goTo(Infinity);
  }
}
