import { THEME } from "../../../art/theme.ts";
import { wrapIndex } from "../../../core/numbers.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { type Choice, MENU_KEYS } from "../../panels/menu-panel.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { asLine } from "../../widgets/column.ts";
import { phrase } from "../../widgets/in-words.ts";
import { drawListRow } from "../../widgets/list-row.ts";
import { drawReport, type Row, reportHeight, reportInWords } from "../../widgets/report.ts";
import { Scroll } from "../../widgets/scroll.ts";
import { drawSheet } from "../../widgets/sheet.ts";

type Action = keyof typeof MENU_KEYS;

const WIDTH = 66;

/** Figures, and under them a few choices. */
export class SumsPanel implements Scene<Action> {
  readonly keys = MENU_KEYS;
  readonly isPanel = true;
  private readonly scroll = new Scroll();
  private picked = 0;

  constructor(
    private readonly navigator: Navigator,
    readonly title: string,
    private readonly rows: readonly Row[],
    private readonly choices: readonly Omit<Choice, "key">[],
  ) {}

  act(action: Action, { isRepeat }: KeyPress): void {
    if (action === "up" || action === "down") {
      this.picked = wrapIndex(this.picked + (action === "up" ? -1 : 1), this.choices.length);
    } else if (action === "close") this.navigator.pop();
    else if (!isRepeat) this.choose();
  }

  offers(action: Action): boolean {
    return action !== "up" || this.choices.length > 1;
  }

  draw(screen: Surface): void {
    const { rows, choices } = this;
    const height = reportHeight(rows, WIDTH) + 1 + choices.length;
    const sheet = drawSheet(screen, this.title, { width: WIDTH, height });
    const band = (y: number, height: number) => sheet.part({ x: 0, y, width: sheet.width, height });
    const top = sheet.height - choices.length;
    drawReport(band(0, top - 1), rows, this.scroll);
    for (const [index, { label, note = "" }] of choices.entries()) {
      const isPicked = index === this.picked;
      const text = [span(" ", THEME.key), ...asLine(label, isPicked ? THEME.bright : THEME.text)];
      const pick = () => {
        this.picked = index;
      };
      const figures = [...asLine(note, THEME.label), span(" ", THEME.key)];
      drawListRow(band(top + index, 1), text, figures, {
        isPicked,
        pick,
        choose: () => this.choose(),
      });
    }
  }

  narrate(): Narration {
    const items = this.choices.map(({ label, note }) => phrase(label, note));
    const status = reportInWords(this.rows).map((row) => row.replace(" − ", " minus "));
    return { status, items, focus: this.picked };
  }

  private choose(): void {
    this.navigator.pop();
    this.choices[this.picked]?.choose?.();
  }
}
