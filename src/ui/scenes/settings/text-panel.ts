import type { Surface } from "../../../core/surface.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Navigator, Scene } from "../../scene.ts";
import { drawSheet } from "../../widgets/sheet.ts";
import { TextField } from "../../widgets/text-field.ts";
import { SETTING_TEXT_KEYS } from "./keys.ts";

type Action = keyof typeof SETTING_TEXT_KEYS;

interface Asking {
  title: string;
  text: string;
  maxLength: number;
  accept(text: string): void;
}

const SIZE = { width: 44, height: 1 };

/** Asks for a setting that is typed. */
export class TextPanel implements Scene<Action> {
  readonly title: string;
  readonly keys = SETTING_TEXT_KEYS;
  readonly isPanel = true;
  private readonly input: TextField;

  constructor(
    private readonly navigator: Navigator,
    private readonly asking: Asking,
  ) {
    this.title = asking.title;
    this.input = new TextField({ maxLength: asking.maxLength });
    this.input.suggest(asking.text);
  }

  field(): TextField {
    return this.input;
  }

  act(action: Action): void {
    this.navigator.pop();
    if (action === "accept") this.asking.accept(this.input.text);
  }

  draw(screen: Surface): void {
    this.input.draw(drawSheet(screen, this.title, SIZE), true);
  }

  narrate(): Narration {
    return { status: [], items: [this.input.text], focus: 0 };
  }
}
