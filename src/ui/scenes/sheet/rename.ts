import { THEME } from "../../../art/theme.ts";
import { Dice } from "../../../core/dice.ts";
import { randomSeed } from "../../../core/seed.ts";
import type { Surface } from "../../../core/surface.ts";
import { MAX_NAME_LENGTH, renameShip } from "../../../game/voyage/names.ts";
import type { Captain } from "../../../game/voyage/voyage.ts";
import { rollName } from "../../../world/names/name.ts";
import type { KeyTable } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Navigator, Scene } from "../../scene.ts";
import { drawSheet } from "../../widgets/sheet.ts";
import { Suggestions } from "../../widgets/suggestions.ts";
import type { TextField } from "../../widgets/text-field.ts";
import { NAME_IS_FULL } from "../../words/names.ts";

export const RENAME_KEYS = {
  accept: { keys: ["enter"], help: "Give the ship this name", hint: "rename" },
  previous: { keys: ["left"], help: "Step through suggestions", hint: "suggestions", shown: "←→" },
  next: { keys: ["right"], help: "Step through suggestions" },
  cancel: { keys: ["esc"], help: "Keep the old name", hint: "cancel" },
} as const satisfies KeyTable;

type Action = keyof typeof RENAME_KEYS;

const WIDTH = 50;
const NOTE = "Type a new name, or step through suggestions.";

/** Asks for a new name for a captain's ship. */
export class RenamePanel implements Scene<Action> {
  readonly title = "Rename your ship";
  readonly keys = RENAME_KEYS;
  readonly isPanel = true;
  private readonly names: Suggestions;
  private wasRefused = false;

  constructor(
    private readonly navigator: Navigator,
    private readonly captain: Captain,
  ) {
    const luck = randomSeed();
    const nameAt = (position: number) =>
      position === 0
        ? captain.ship
        : rollName(Dice.at(luck, `${position}`), captain.people, "ship");
    this.names = new Suggestions(MAX_NAME_LENGTH, nameAt, () => {
      this.wasRefused = false;
    });
  }

  act(action: Action): void {
    this.wasRefused = false;
    if (action === "cancel") this.navigator.pop();
    else if (action === "accept") this.accept();
    else this.names.step(action === "previous" ? -1 : 1);
  }

  field(): TextField {
    return this.names.field;
  }

  draw(screen: Surface): void {
    const sheet = drawSheet(screen, this.title, { width: WIDTH, height: 3 });
    sheet.part({ x: 0, y: 0, width: sheet.width, height: 1 }).fill(THEME.selection);
    this.field().draw(sheet.part({ x: 1, y: 0, width: sheet.width - 2, height: 1 }), true);
    sheet.write(0, 2, this.note, this.wasRefused ? THEME.warning : THEME.label);
  }

  narrate(): Narration {
    return { status: [this.note], items: [`Name: ${this.field().text}`], focus: 0 };
  }

  private get note(): string {
    if (this.wasRefused) return "Your ship needs a name.";
    return this.field().isFull() ? NAME_IS_FULL : NOTE;
  }

  private accept(): void {
    this.wasRefused = !renameShip(this.captain, this.field().text);
    if (!this.wasRefused) this.navigator.pop();
  }
}
