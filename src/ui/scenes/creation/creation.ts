import type { Seed } from "../../../core/seed.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { KeyTable } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Navigator, Scene } from "../../scene.ts";
import type { TextField } from "../../widgets/text-field.ts";
import { Form } from "./form.ts";
import { drawForm, narrateForm } from "./view.ts";

export const CREATION_KEYS = {
  start: { keys: ["enter"], help: "Start, with the lines as they stand", hint: "start" },
  up: { keys: ["up", "shift+tab"], help: "Go to another line", hint: "line", shown: "↑↓" },
  down: { keys: ["down", "tab"], help: "Go to another line" },
  previous: { keys: ["left"], help: "Step through suggestions", hint: "suggestions", shown: "←→" },
  next: { keys: ["right"], help: "Step through suggestions" },
  back: { keys: ["esc"], help: "Go back without making anyone", hint: "back" },
} as const satisfies KeyTable;

type Action = keyof typeof CREATION_KEYS;

/** Makes a character. */
export class CreationScene implements Scene<Action> {
  readonly title = "New character";
  readonly keys = CREATION_KEYS;
  private readonly form: Form;

  /** It is for `start` to leave this scene. */
  constructor(
    private readonly navigator: Navigator,
    private readonly start: (voyage: Voyage) => void,
    universe?: Seed,
  ) {
    this.form = new Form(universe);
  }

  act(action: Action): void {
    if (action === "back") this.navigator.pop();
    else if (action === "up" || action === "down") this.form.move(action === "up" ? -1 : 1);
    else if (action === "start") this.finish();
    else this.form.step(action === "previous" ? -1 : 1);
  }

  field(): TextField {
    return this.form.field();
  }

  draw(screen: Surface): void {
    drawForm(screen, this.form);
  }

  narrate(): Narration {
    return narrateForm(this.form);
  }

  private finish(): void {
    const voyage = this.form.finish();
    if (voyage) this.start(voyage);
  }
}
