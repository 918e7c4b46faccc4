import { THEME } from "../../../art/theme.ts";
import { clamp, wrapIndex } from "../../../core/numbers.ts";
import { lineWidth, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { CarriedView } from "../../../game/vault/view.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { drawListRow, offerListWheel } from "../../widgets/list-row.ts";
import { Scroll } from "../../widgets/scroll.ts";
import { drawSheet } from "../../widgets/sheet.ts";
import { carriedLabel, itemFacts } from "./describe.ts";
import { VAULT_ITEM_KEYS } from "./keys.ts";

type Action = keyof typeof VAULT_ITEM_KEYS;

export interface ItemQuestion {
  title: string;
  /** What is listed to begin with. */
  fitting: readonly CarriedView[];
  /** All that a letter can choose. */
  allowed: readonly CarriedView[];
  /** Each is called after the panel has closed. */
  choose(item: CarriedView): void;
  decline?(): void;
}

const WIDTH = { least: 44, most: 74, padding: 6 };

/** Asks for something from the pack, by its letter or from a list of what fits. */
export class ItemPanel implements Scene<Action> {
  readonly title: string;
  readonly keys = VAULT_ITEM_KEYS;
  readonly isPanel = true;
  private readonly scroll = new Scroll();
  private items: readonly CarriedView[];
  private picked = 0;

  constructor(
    private readonly navigator: Navigator,
    private readonly question: ItemQuestion,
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
      return { item, label: carriedLabel(item), facts: itemFacts(item).join(", ") };
    });
    const widest = Math.max(...rows.map(({ label, facts }) => lineWidth(label) + facts.length));
    const width = clamp(widest + WIDTH.padding, WIDTH.least, WIDTH.most);
    const sheet = drawSheet(screen, this.title, { width, height: rows.length });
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
    const items = this.items.map((item) => [item.letter, item.name, ...itemFacts(item)].join(", "));
    return { status: [], items, focus: this.picked };
  }

  private choose(item: CarriedView | undefined): void {
    if (!item) return;
    this.navigator.pop();
    this.question.choose(item);
  }

  private decline(): void {
    this.navigator.pop();
    this.question.decline?.();
  }
}
