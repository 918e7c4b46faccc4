import { THEME } from "../../art/theme.ts";
import { type Line, lineWidth, span, wrapLine } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { type Binding, type KeyRow, type KeyTable, keyRows } from "../keys.ts";
import type { Navigator, Scene } from "../scene.ts";
import { SCROLL_KEYS, Scroll } from "../widgets/scroll.ts";
import { drawSheet } from "../widgets/sheet.ts";

/** The stage answers this on every screen that leaves its keys free. */
export const HELP: Binding = {
  keys: ["?", "f1"],
  help: "List the keys that work here",
  hint: "keys",
};

export const EVERYWHERE: KeyTable = {
  help: HELP,
  quit: { keys: ["ctrl+c"], help: "Save and quit" },
  suspend: { keys: ["ctrl+z"], help: "Save and suspend" },
};

export const KEYS_PANEL_KEYS = {
  ...SCROLL_KEYS,
  close: { keys: ["esc", "q", "enter", ...HELP.keys], help: "Close", hint: "close" },
} as const satisfies KeyTable;

type Action = keyof typeof KEYS_PANEL_KEYS;

const WIDTH = 74;
const KEYS_WIDTH = 20;
const HELP_COLUMN = KEYS_WIDTH + 2;
const HELP_WIDTH = WIDTH - HELP_COLUMN - 2;

/** Lists the keys of the scene beneath. */
export class KeysPanel implements Scene<Action> {
  readonly title: string;
  readonly keys = KEYS_PANEL_KEYS;
  readonly isPanel = true;
  private readonly scroll = new Scroll();
  private readonly lines: Line[];

  constructor(
    private readonly navigator: Navigator,
    scene: Scene,
  ) {
    this.title = `Keys: ${scene.title}`;
    const linesOf = (table: KeyTable) => keyRows(table).flatMap(rowLines);
    this.lines = [...linesOf(scene.keys), [], ...linesOf(EVERYWHERE)];
  }

  act(action: Action): void {
    if (action === "close") this.navigator.pop();
    else this.scroll.act(action);
  }

  offers(action: Action): boolean {
    return action === "close" || this.scroll.overflows;
  }

  draw(screen: Surface): void {
    const sheet = drawSheet(screen, this.title, { width: WIDTH, height: this.lines.length });
    const page = this.scroll.window(sheet, this.lines.length);
    for (const [y, line] of this.lines.entries()) page.writeLine(0, y, line);
  }
}

/** The keys and their help side by side, each wrapped in its own column. */
function rowLines(row: KeyRow): Line[] {
  const keys = wrapLine([span(row.keys.join(" "), THEME.key)], KEYS_WIDTH);
  const help = wrapLine([span(row.help, THEME.text)], HELP_WIDTH);
  return Array.from({ length: Math.max(keys.length, help.length) }, (_, index) => {
    const left = keys[index] ?? [];
    const padding = span(" ".repeat(HELP_COLUMN - lineWidth(left)), THEME.text);
    return [...left, padding, ...(help[index] ?? [])];
  });
}
