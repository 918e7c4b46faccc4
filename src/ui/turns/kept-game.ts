import type { Message } from "../../game/turns/messages.ts";
import type { Parts } from "../../game/turns/turn-game.ts";
import { type Choice, MenuPanel } from "../panels/menu-panel.ts";
import { choiceFor, PAUSE_KEYS } from "../panels/pause-menu.ts";
import type { Navigator } from "../scene.ts";

/** A game of the mines or the vaults, as its scene needs it. Whoever keeps it saves, records and scores it. */
export interface KeptGame<P extends Parts> {
  /** Only read, and read afresh after every command. */
  readonly state: P["state"];
  /** The scene adds to these. Keep them with the game, and they are there when it is resumed. */
  readonly messages: Message[];
  /** What the menu calls `quit`, if that isn't "Save and close". */
  readonly leaving?: string;
  play(command: P["command"]): P["event"][];
  /** The player has asked to save and close. The scene is on top of the stage. */
  quit(): void;
  /** The panel that tells of the ending has been closed. The scene is on top of the stage. */
  end(): void;
}

interface Pausing {
  /** Where the game stands. */
  text: string;
  /** Choices that only this game has. */
  local?: readonly Choice[];
  askToGiveUp(): void;
}

/** Its `esc` menu. */
export function showGameMenu<P extends Parts>(
  navigator: Navigator,
  game: KeptGame<P>,
  { text, local = [], askToGiveUp }: Pausing,
): void {
  const choices: Choice[] = [
    { ...choiceFor(PAUSE_KEYS.quit, () => game.quit()), label: game.leaving ?? "Save and close" },
    { label: "Carry on" },
    ...local,
    choiceFor(PAUSE_KEYS.manual, () => navigator.showManual()),
    choiceFor(PAUSE_KEYS.settings, () => navigator.showSettings()),
    { label: "Give up", choose: askToGiveUp },
  ];
  navigator.push(new MenuPanel(navigator, { title: "Paused", text: [text], choices }));
}
