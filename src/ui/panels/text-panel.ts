import { THEME } from "../../art/theme.ts";
import { span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { capitalised } from "../../core/words.ts";
import type { Narration } from "../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../scene.ts";
import { SETTING_TEXT_KEYS } from "../scenes/settings/keys.ts";
import { Column } from "../widgets/column.ts";
import { drawSheet } from "../widgets/sheet.ts";
import { TextField } from "../widgets/text-field.ts";

type Action = keyof typeof SETTING_TEXT_KEYS;

interface Asking {
  title: string;
  about: string;
  text: string;
  maxLength: number;
  /** A clause that says why some text, trimmed, won't do; or nothing, if it will. */
  faultIn(text: string): string | undefined;
  /** Called with sound text, once the panel has closed. */
  accept(text: string): void;
}

const SIZE = { width: 52, height: 5 };

/** Asks for a line of text, and stays until it is sound. */
export class TextPanel implements Scene<Action> {
  readonly title: string;
  readonly keys = SETTING_TEXT_KEYS;
  readonly isPanel = true;
  private readonly input: TextField;
  private fault: string | undefined;

  constructor(
    private readonly navigator: Navigator,
    private readonly asking: Asking,
  ) {
    this.title = asking.title;
    const onChange = () => {
      this.fault = undefined;
    };
    this.input = new TextField({ maxLength: asking.maxLength, onChange });
    this.input.suggest(asking.text);
  }

  field(): TextField {
    return this.input;
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    if (action === "cancel") this.navigator.pop();
    if (action === "cancel" || isRepeat) return;
    const text = this.input.text.trim();
    const fault = this.asking.faultIn(text);
    this.fault = fault && `${capitalised(fault)}.`;
    if (fault) return;
    this.navigator.pop();
    this.asking.accept(text);
  }

  draw(screen: Surface): void {
    const sheet = drawSheet(screen, this.title, SIZE);
    const row = sheet.part({ x: 0, y: 0, width: sheet.width, height: 1 });
    row.fill(THEME.selection);
    this.input.draw(row, true);
    const note = new Column(sheet);
    note.gap(2);
    note.paragraph([
      span(this.fault ?? this.asking.about, this.fault ? THEME.warning : THEME.label),
    ]);
  }

  narrate(): Narration {
    return { status: [this.fault ?? this.asking.about], items: [this.input.text], focus: 0 };
  }
}
