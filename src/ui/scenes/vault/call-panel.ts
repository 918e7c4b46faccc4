import { THEME } from "../../../art/theme.ts";
import type { Surface } from "../../../core/surface.ts";
import { LONGEST_LABEL } from "../../../game/vault/commands.ts";
import type { CarriedView } from "../../../game/vault/view.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Navigator, Scene } from "../../scene.ts";
import { drawSheet } from "../../widgets/sheet.ts";
import { TextField } from "../../widgets/text-field.ts";
import { symbolLabel } from "../../words/vault-names.ts";
import { VAULT_CALL_KEYS } from "./keys.ts";

const WIDTH = 56;

/** Asks what to call a kind of thing that you don't yet know. */
export class CallPanel implements Scene<keyof typeof VAULT_CALL_KEYS> {
  readonly title = "Call it what?";
  readonly keys = VAULT_CALL_KEYS;
  readonly isPanel = true;
  private readonly label = new TextField({ maxLength: LONGEST_LABEL });

  constructor(
    private readonly navigator: Navigator,
    private readonly item: CarriedView,
    private readonly keep: (label: string) => void,
  ) {}

  field(): TextField {
    return this.label;
  }

  act(action: keyof typeof VAULT_CALL_KEYS): void {
    this.navigator.pop();
    if (action === "keep") this.keep(this.label.text.trim());
  }

  draw(screen: Surface): void {
    const sheet = drawSheet(screen, this.title, { width: WIDTH, height: 3 });
    const row = sheet.part({ x: 0, y: 2, width: sheet.width, height: 1 });
    sheet.writeLine(0, 0, symbolLabel(this.item));
    row.fill(THEME.selection);
    this.label.draw(row, true);
  }

  narrate(): Narration {
    return { status: [this.item.name], items: [`Name: ${this.label.text}`], focus: 0 };
  }
}
