import { wrapIndex } from "../../../core/numbers.ts";
import type { Parts } from "../../../game/turns/turn-game.ts";
import type { Board } from "../../../store/scores/board.ts";
import type { KeyPress, Navigator } from "../../scene.ts";
import { LobbyFrame } from "./frame.ts";
import type { LOBBY_KEYS } from "./keys.ts";
import type { Ways } from "./ways.ts";

type Action = keyof typeof LOBBY_KEYS | "seed";

/** What the keys of every lobby do. */
export abstract class Lobby<P extends Parts, Row> {
  protected readonly frame: LobbyFrame;

  constructor(
    readonly title: string,
    protected readonly navigator: Navigator,
    protected readonly ways: Ways<P>,
  ) {
    this.frame = new LobbyFrame(title, () => this.play());
  }

  protected abstract get rows(): Row[];
  /** That of the row picked out, if it has one. */
  protected abstract get board(): Board | undefined;
  /** Goes wherever the row picked out leads. */
  protected abstract play(): void;
  /** Asks for a mine's name, or a vault's seed. */
  protected abstract ask(): void;

  protected get row(): Row | undefined {
    return this.rows[this.frame.list.picked];
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    const { navigator, ways, board } = this;
    const { list } = this.frame;
    if (action === "up" || action === "down") {
      list.picked = wrapIndex(list.picked + (action === "up" ? -1 : 1), this.rows.length);
    } else if (isRepeat) return;
    else if (action === "close") ways.close();
    else if (action === "settings") navigator.showSettings();
    else if (action === "name" || action === "seed") this.ask();
    else if (action === "play") this.play();
    else if (board && action === "scores") navigator.replace(ways.hall.boardAt(board.venue));
    else if (board) ways.hall.watchBest(board);
  }

  offers(action: Action): boolean {
    return (action !== "scores" && action !== "watch") || Boolean(this.board?.entries.length);
  }
}
