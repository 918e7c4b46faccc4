import { THEME } from "../../../art/theme.ts";
import type { Surface } from "../../../core/surface.ts";
import type { CarriedView } from "../../../game/vault/view.ts";
import { offerPointer } from "../../pointer.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { drawSheet } from "../../widgets/sheet.ts";
import { carriedLabel } from "./describe.ts";
import { VAULT_ITEM_KEYS } from "./keys.ts";

const { letter: LETTER, close: CLOSE } = VAULT_ITEM_KEYS;
const WIDTH = 56;
const RULE = "A letter that is in use changes places with it.";

/** Asks for the letter that something in the pack is to have. */
export class LetterPanel implements Scene<"letter" | "close"> {
  readonly title = "To which letter?";
  readonly keys = { letter: { ...LETTER, help: "Give it that letter" }, close: CLOSE };
  readonly isPanel = true;

  constructor(
    private readonly navigator: Navigator,
    private readonly item: CarriedView,
    private readonly inventory: readonly CarriedView[],
    private readonly give: (letter: string) => void,
  ) {}

  act(action: "letter" | "close", { name, isRepeat }: KeyPress): void {
    if (isRepeat) return;
    this.navigator.pop();
    if (action === "letter") this.give(name);
  }

  draw(screen: Surface): void {
    const sheet = drawSheet(screen, this.title, { width: WIDTH, height: 5 });
    sheet.writeLine(0, 0, carriedLabel(this.item));
    for (const [index, name] of LETTER.keys.entries()) {
      const cell = sheet.part({ x: 2 * index, y: 2, width: 2, height: 1 });
      const isTaken = this.inventory.some(({ letter }) => letter === name);
      cell.write(0, 0, name, isTaken ? THEME.label : THEME.key);
      offerPointer(cell, { click: () => this.act("letter", { name, isRepeat: false }) });
    }
    sheet.write(0, 4, RULE, THEME.label);
  }

  narrate(): Narration {
    const items = this.inventory.map(({ letter, name }) => `${letter}, ${name}`);
    return { status: [`Press a letter for ${this.item.name}`, RULE], items };
  }
}
