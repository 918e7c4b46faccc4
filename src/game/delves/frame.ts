/** Playing a frame's game. Nothing here touches the voyage: that waits until the link is dropped. */
import type { DelveGame } from "../../world/delves/sites.ts";
import { playOnTape } from "../recording/tape.ts";
import type { Result } from "../turns/turn-game.ts";
import { UNDERGROUND } from "./games.ts";
import type { Frame, PartsOf } from "./state.ts";

type State<Game extends DelveGame> = PartsOf[Game]["state"];

/** The whole state, good until the next command. */
export function stateOf<Game extends DelveGame>(frame: Frame<Game>): State<Game> {
  const { bulk } = UNDERGROUND[frame.game];
  const state: unknown = { ...frame.progress, [bulk]: frame.tape.setup[bulk] };
  return state as State<Game>;
}

export function progressIn<Game extends DelveGame>(
  game: Game,
  state: State<Game>,
): Frame<Game>["progress"] {
  const progress: Frame<Game>["progress"] = { ...state };
  delete progress[UNDERGROUND[game].bulk];
  return progress;
}

export function drive<Game extends DelveGame>(
  frame: Frame<Game>,
  command: PartsOf[Game]["command"],
): PartsOf[Game]["event"][] {
  const state = stateOf(frame);
  const events = playOnTape(UNDERGROUND[frame.game].rules, frame.tape, state, command);
  frame.progress = progressIn(frame.game, state);
  return events;
}

/** Undefined while it lives. */
export function resultFor<Game extends DelveGame>(frame: Frame<Game>): Result | undefined {
  return UNDERGROUND[frame.game].rules.resultOf(stateOf(frame));
}

export function deepestFor<Game extends DelveGame>(frame: Frame<Game>): number {
  return UNDERGROUND[frame.game].depthOf(stateOf(frame));
}
