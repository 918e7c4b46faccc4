/** How a ruin that is played alone pauses, and how it ends. */
import { SUMMARY_KEYS } from "../panels/local-keys.ts";
import { type Choice, type Menu, MenuPanel } from "../panels/menu-panel.ts";
import { choiceFor, PAUSE_KEYS } from "../panels/pause-menu.ts";
import type { KeyPress, Navigator } from "../scene.ts";
import type { Text } from "../widgets/column.ts";

/** The `esc` menu, with the game's own choices at its foot. */
export function showPause(
  navigator: Navigator,
  text: readonly Text[],
  local: readonly Choice[],
  leave: () => void,
): void {
  const choices: Choice[] = [
    { label: "Carry on" },
    choiceFor(PAUSE_KEYS.manual, () => navigator.showManual()),
    choiceFor(PAUSE_KEYS.settings, () => navigator.showSettings()),
    { ...choiceFor(PAUSE_KEYS.quit, leave), label: "Quit; nothing is saved" },
    ...local,
  ];
  navigator.push(new MenuPanel(navigator, { title: "Paused", text, choices }));
}

interface Summary extends Pick<Menu, "title" | "text"> {
  isWon: boolean;
  again(): void;
  leave(): void;
  next: (() => void) | undefined;
}

/** How a game went, and what to play now. No shortcut is a key that moves, which may still be going. */
export class SummaryPanel extends MenuPanel {
  private readonly quit: () => void;

  constructor(navigator: Navigator, { title, text, isWon, again, next, leave }: Summary) {
    const choices: Choice[] = [
      choiceFor(SUMMARY_KEYS.again, again),
      ...(next ? [choiceFor(SUMMARY_KEYS.playNext, next)] : []),
      { label: "Quit", key: PAUSE_KEYS.quit.keys[0], choose: leave },
    ];
    super(navigator, { title, text, choices, first: isWon && next ? 1 : 0 });
    this.quit = leave;
  }

  /** There is no game left under it to go back to. */
  override act(action: string, press: KeyPress): void {
    if (action !== "close") super.act(action, press);
    else if (!press.isRepeat) this.quit();
  }
}
