import type { Parts } from "../../../game/turns/turn-game.ts";
import type { Runs } from "../../../store/runs/runs.ts";
import { SaveError } from "../../../store/save-error.ts";
import type { Board } from "../../../store/scores/board.ts";
import type { Hall } from "../../alone/hall.ts";

/** Where a lobby leads. */
export interface Ways<P extends Parts> {
  runs: Runs<P>;
  hall: Hall<P>;
  close(): void;
}

/** The boards that have a game on them. What is wrong with the rest is added to `problems`. */
export function boardsOf<P extends Parts>(runs: Runs<P>, problems: string[]): Board[] {
  try {
    const boards = runs.boards.all();
    const isBlank = ({ entries }: Board) => entries.length === 0;
    problems.push(...boards.filter(isBlank).flatMap((board) => board.problems));
    return boards.filter((board) => !isBlank(board));
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    problems.push(error.message);
    return [];
  }
}
