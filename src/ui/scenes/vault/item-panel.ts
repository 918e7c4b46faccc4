import { THEME } from "../../../art/theme.ts";
import { clamp, wrapIndex } from "../../../core/numbers.ts";
import { clipLine, type Line, lineWidth, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { CarriedView } from "../../../game/vault/view.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { drawListRow, offerListWheel } from "../../widgets/list-row.ts";
import { Scroll } from "../../widgets/scroll.ts";
import { drawSheet } from "../../widgets/sheet.ts";
import { VAULT_ITEM_KEYS } from "./keys.ts";

type Action = keyof typeof VAULT_ITEM_KEYS;

export interface Entry {
  /** It begins with the letter. */
  label: Line;
  facts: string[];
  /** Shown under the list while it is picked out. */
  about?: string;
}

export interface ItemQuestion<Item = CarriedView> {
  title: string;
  entryOf(item: Item): Entry;
  /** What is listed to begin with. */
  fitting: readonly Item[];
  /** All that a letter can choose. */
  allowed: readonly Item[];
  /** Each is called after the panel has closed. */
  choose(item: Item): void;
  decline?(): void;
}

const WIDTH = { least: 44, most: 74, padding: 6 };

/** Asks for something from the pack, or a spell, by its letter or from a list of what fits. */
export class ItemPanel<Item extends { letter: string; name: string }> implements Scene<Action> {
  readonly title: string;
  readonly keys = VAULT_ITEM_KEYS;
  readonly isPanel = true;
  private readonly scroll = new Scroll();
  private items: readonly Item[];
  private picked = 0;

  constructor(
    private readonly navigator: Navigator,
    private readonly question: ItemQuestion<Item>,
  ) {
    this.title = question.title;
    this.items = question.fitting;
  }

  act(action: Action, { name, isRepeat }: KeyPress): void {
    const { allowed } = this.question;
    if (action === "up" || action === "down")
      this.picked = wrapIndex(this.picked + (action === "up" ? -1 : 1), this.items.length);
    else if (isRepeat) return;
    else if (action === "all") this.items = allowed;
    else if (action === "choose") this.choose(this.items[this.picked]);
    else if (action === "letter") this.choose(allowed.find(({ letter }) => letter === name));
    else this.decline();
  }

  offers(action: Action): boolean {
    return action !== "all" || this.items.length < this.question.allowed.length;
  }

  draw(screen: Surface): void {
    const rows = this.items.map((item) => {
      const { label, facts, about = "" } = this.question.entryOf(item);
      return { item, label, facts: facts.join(", "), about };
    });
    const widest = Math.max(
      ...rows.map(({ label, facts, about }) =>
        Math.max(lineWidth(label) + facts.length, about.length),
      ),
    );
    const width = clamp(widest + WIDTH.padding, WIDTH.least, WIDTH.most);
    const foot = rows.some(({ about }) => about) ? 2 : 0;
    const whole = drawSheet(screen, this.title, { width, height: rows.length + foot });
    const sheet = whole.part({ x: 0, y: 0, width: whole.width, height: whole.height - foot });
    const about = [span(rows[this.picked]?.about ?? "", THEME.text)];
    whole.writeLine(1, sheet.height + 1, clipLine(about, whole.width - 1));
    const pick = (index: number) => {
      this.picked = index;
    };
    this.scroll.reveal(this.picked, sheet.height);
    const page = this.scroll.window(sheet, rows.length);
    for (const [y, { item, label, facts }] of rows.entries()) {
      const row = page.part({ x: 0, y, width: page.width, height: 1 });
      drawListRow(row, [span(" ", 0), ...label], [span(`${facts} `, THEME.label)], {
        isPicked: y === this.picked,
        pick: () => pick(y),
        choose: () => this.choose(item),
      });
    }
    offerListWheel(sheet, this.scroll, { picked: this.picked, count: rows.length, pick });
  }

  narrate(): Narration {
    const entries = this.items.map((item) => ({ ...item, ...this.question.entryOf(item) }));
    const items = entries.map(({ letter, name, facts }) => [letter, name, ...facts].join(", "));
    const about = entries[this.picked]?.about;
    return { status: [], items, focus: this.picked, detail: about ? [about] : undefined };
  }

  private choose(item: Item | undefined): void {
    if (!item) return;
    this.navigator.pop();
    this.question.choose(item);
  }

  private decline(): void {
    this.navigator.pop();
    this.question.decline?.();
  }
}
