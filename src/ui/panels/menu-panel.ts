import { THEME } from "../../art/theme.ts";
import { wrapIndex } from "../../core/numbers.ts";
import { type Line, lineText, span, wrapLine } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import type { Binding, KeyTable } from "../keys.ts";
import type { Narration } from "../reader/narration.ts";
import { spokenKey } from "../reader/speech.ts";
import type { KeyPress, Navigator, Scene } from "../scene.ts";
import { asLine, type Text } from "../widgets/column.ts";
import { inWords, phrase } from "../widgets/in-words.ts";
import { END_KEYS } from "../widgets/list-ends.ts";
import { drawListRow, offerListWheel, type RowHandling } from "../widgets/list-row.ts";
import { SCROLL_BAR_WIDTH, Scroll } from "../widgets/scroll.ts";
import { drawSheet } from "../widgets/sheet.ts";

export interface Choice {
  label: Text;
  /** Shown at the right end of its row. */
  note?: Text;
  /** A key that chooses it at once. */
  key?: string;
  /** Runs after the menu has closed. A choice without it only closes the menu. */
  choose?: () => void;
}

export interface Menu {
  title: string;
  /** Paragraphs above the choices. */
  text?: readonly Text[];
  choices: readonly Choice[];
  /** The choice picked out to begin with. */
  first?: number;
}

export const MENU_KEYS = {
  up: { keys: ["up", "k"], help: "Pick out a choice", hint: "move", shown: "↑↓" },
  down: { keys: ["down", "j"], help: "Pick out a choice" },
  ...END_KEYS,
  choose: { keys: ["enter"], help: "Choose it", hint: "choose" },
  close: { keys: ["esc"], help: "Close the menu", hint: "close" },
} as const satisfies KeyTable;

const WIDTH = 54;

/** A few choices, or a question. Everything beneath it stays still. */
export class MenuPanel implements Scene {
  readonly title: string;
  readonly keys: KeyTable;
  readonly isPanel = true;
  protected readonly scroll = new Scroll();
  protected readonly menu: Menu;
  private picked: number;

  constructor(
    private readonly navigator: Navigator,
    menu: Menu,
  ) {
    this.menu = { ...menu, choices: withFreeKeys(menu.choices) };
    this.title = menu.title;
    this.picked = menu.first ?? 0;
    this.keys = { ...MENU_KEYS, ...shortcuts(this.menu.choices) };
  }

  act(action: string, { isRepeat }: KeyPress): void {
    const { choices } = this.menu;
    if (action === "up" || action === "down") {
      this.picked = wrapIndex(this.picked + (action === "up" ? -1 : 1), choices.length);
      return;
    }
    if (action === "first" || action === "last") {
      this.picked = action === "first" ? 0 : choices.length - 1;
      return;
    }
    // The key that opened the menu must not also choose from it.
    if (isRepeat && action !== "close") return;
    this.navigator.pop();
    if (action === "choose") choices[this.picked]?.choose?.();
    else choices.find((choice) => choice.key && action === shortcutName(choice.key))?.choose?.();
  }

  offers(action: string): boolean {
    return action !== "up" || this.menu.choices.length > 1;
  }

  draw(screen: Surface): void {
    const { text = [], choices } = this.menu;
    const lines = text.flatMap((paragraph): Line[] => [
      ...wrapLine(asLine(paragraph, THEME.text), WIDTH - SCROLL_BAR_WIDTH),
      [],
    ]);
    const height = lines.length + choices.length;
    const sheet = drawSheet(screen, this.title, { width: WIDTH, height });
    this.scroll.reveal(lines.length + this.picked, sheet.height);
    const page = this.scroll.window(sheet, height);
    for (const [y, line] of lines.entries()) page.writeLine(0, y, line);
    this.drawChoices(page, lines.length);
    const list = { picked: this.picked, count: choices.length };
    offerListWheel(sheet, this.scroll, { ...list, pick: (index) => this.pick(index) });
  }

  narrate(): Narration {
    const { text = [], choices } = this.menu;
    const items = choices.map(({ label, note, key }) =>
      phrase(label, note, key && `key ${spokenKey(key)}`),
    );
    return { status: text.map(inWords), items, focus: this.picked };
  }

  /** A row for each, from row `top` down. */
  protected drawChoices(page: Surface, top: number): void {
    for (const [index, choice] of this.menu.choices.entries()) {
      const row = page.part({ x: 0, y: top + index, width: page.width, height: 1 });
      drawChoice(row, choice, {
        isPicked: index === this.picked,
        pick: () => this.pick(index),
        choose: () => this.act("choose", { name: "enter", isRepeat: false }),
      });
    }
  }

  private pick(index: number): void {
    this.picked = index;
  }
}

/** A shortcut isn't shown if the player has given its key to something else. */
function withFreeKeys(choices: readonly Choice[]): Choice[] {
  const taken = new Set(Object.values<Binding>(MENU_KEYS).flatMap(({ keys }) => keys));
  return choices.map((choice) => {
    if (!choice.key || taken.has(choice.key)) return { ...choice, key: undefined };
    taken.add(choice.key);
    return choice;
  });
}

function shortcutName(key: string): string {
  return `shortcut ${key}`;
}

function shortcuts(choices: readonly Choice[]): KeyTable {
  const table: Record<string, Binding> = {};
  for (const { key, label } of choices) {
    const help = lineText(asLine(label, THEME.text));
    if (key) table[shortcutName(key)] = { keys: [key], help };
  }
  return table;
}

function drawChoice(row: Surface, choice: Choice, handling: RowHandling): void {
  const label = asLine(choice.label, handling.isPicked ? THEME.bright : THEME.text);
  const key = span(choice.key ? ` ${choice.key} ` : " ", THEME.key);
  const note = asLine(choice.note ?? "", THEME.label);
  drawListRow(row, [span(" ", THEME.key), ...label], [...note, key], handling);
}
