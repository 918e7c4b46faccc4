import type { Surface } from "../../../core/surface.ts";
import type { KeyTable } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { Column } from "../../widgets/column.ts";
import { drawSheet } from "../../widgets/sheet.ts";

const KEYS = {
  cancel: { keys: ["esc"], help: "Change nothing", hint: "cancel" },
} as const satisfies KeyTable;
const SIZE = { width: 54, height: 2 };

/** Waits for any one key. */
export class KeyCatcher implements Scene {
  readonly title = "Press a key";
  readonly keys = KEYS;
  readonly isPanel = true;

  constructor(
    private readonly navigator: Navigator,
    private readonly prompt: string,
    private readonly caught: (key: string) => void,
  ) {}

  catchKey({ name, isRepeat }: KeyPress): void {
    if (isRepeat) return;
    this.navigator.pop();
    if (name !== "esc") this.caught(name);
  }

  act(): void {
    this.navigator.pop();
  }

  draw(screen: Surface): void {
    new Column(drawSheet(screen, this.title, SIZE)).paragraph(this.prompt);
  }

  narrate(): Narration {
    return { status: [this.prompt], items: [] };
  }
}
