import type { Surface } from "../../../core/surface.ts";
import type { KeyTable } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Navigator, Scene } from "../../scene.ts";
import type { Session } from "../../session.ts";
import { SCROLL_KEYS, Scroll } from "../../widgets/scroll.ts";
import { RenamePanel } from "./rename.ts";
import { drawCharacterSheet, sheetInWords } from "./view.ts";

export const SHEET_KEYS = {
  ...SCROLL_KEYS,
  rename: { keys: ["r"], help: "Rename your ship", hint: "rename ship" },
  close: { keys: ["esc", "c"], help: "Close the sheet", hint: "close" },
} as const satisfies KeyTable;

type Action = keyof typeof SHEET_KEYS;

export function openSheet(navigator: Navigator, session: Session): void {
  navigator.push(new SheetScene(navigator, session));
}

/** Who you are, what you own, and what you have done and learned. */
class SheetScene implements Scene<Action> {
  readonly title = "Character sheet";
  readonly keys = SHEET_KEYS;
  private readonly scroll = new Scroll();

  constructor(
    private readonly navigator: Navigator,
    private readonly session: Session,
  ) {}

  act(action: Action): void {
    const { navigator, session } = this;
    if (action === "close") navigator.pop();
    else if (action === "rename")
      navigator.push(new RenamePanel(navigator, session.voyage.captain));
    else this.scroll.act(action);
  }

  offers(action: Action): boolean {
    return action !== "up" || this.scroll.overflows;
  }

  narrate(): Narration {
    const items = sheetInWords(this.session.voyage);
    return { status: [], items, focus: this.scroll.focusAmong(items.length) };
  }

  draw(screen: Surface): void {
    drawCharacterSheet(screen, this.session.voyage, this.scroll);
  }
}
