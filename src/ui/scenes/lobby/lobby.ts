/** What the keys of every lobby do. */
import { wrapIndex } from "../../../core/numbers.ts";
import type { Parts } from "../../../game/turns/turn-game.ts";
import type { Board } from "../../../store/scores/board.ts";
import type { KeyPress, Navigator } from "../../scene.ts";
import type { LOBBY_KEYS } from "./keys.ts";
import type { Ways } from "./ways.ts";

/** A lobby as it stands at one key. */
interface Lobby<P extends Parts> {
  navigator: Navigator;
  ways: Ways<P>;
  list: { picked: number };
  rowCount: number;
  /** That of the row picked out, if it has one. */
  board: Board | undefined;
  play(): void;
  /** Asks for a mine's name, or a vault's seed. */
  ask(): void;
}

export function actInLobby<P extends Parts>(
  lobby: Lobby<P>,
  action: keyof typeof LOBBY_KEYS | "seed",
  { isRepeat }: KeyPress,
): void {
  const { navigator, ways, list, board } = lobby;
  if (action === "up" || action === "down") {
    list.picked = wrapIndex(list.picked + (action === "up" ? -1 : 1), lobby.rowCount);
  } else if (isRepeat) return;
  else if (action === "close") ways.close();
  else if (action === "settings") navigator.showSettings();
  else if (action === "name" || action === "seed") lobby.ask();
  else if (action === "play") lobby.play();
  else if (board && action === "scores") navigator.replace(ways.hall.boardAt(board.venue));
  else if (board) ways.hall.watchBest(board);
}

export function isOffered(action: string, board: Board | undefined): boolean {
  return (action !== "scores" && action !== "watch") || Boolean(board?.entries.length);
}
