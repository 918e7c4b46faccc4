import { Recent } from "../../core/recent.ts";
import { floorOf } from "../../world/mine/floor.ts";
import type { Mine, MineFloor } from "../../world/mine/types.ts";
import type { TurnGame } from "../turns/turn-game.ts";
import type { MineCommand } from "./commands.ts";
import type { MineEvent } from "./events.ts";
import { type Plan, type Plans, planOf } from "./plan.ts";
import { begin, play, resultOf } from "./play.ts";
import type { MineSetup, MineState } from "./state.ts";
import { type MineView, viewOf } from "./view.ts";

export interface MineParts {
  setup: MineSetup;
  state: MineState;
  command: MineCommand;
  event: MineEvent;
  view: MineView;
}

/** Enough for the whole way down and a few wrong turnings. */
const PLANS_KEPT = 12;

/** The game, played on whatever floors `dig` makes. */
export function minesDugBy(dig: (mine: Mine, path: string) => MineFloor): TurnGame<MineParts> {
  const recent = new Recent<Plan>(PLANS_KEPT);
  const plans: Plans = (mine, path) =>
    recent.get(`${mine.width}x${mine.height}/${path}/${mine.name}`, () => planOf(dig(mine, path)));
  return {
    name: "mines",
    rules: 1,
    begin: (setup) => begin(setup, plans),
    play: (state, command) => play(state, command, plans),
    viewOf: (state) => viewOf(state, plans(state.mine, state.path)),
    resultOf,
  };
}

export const MINES: TurnGame<MineParts> = minesDugBy(floorOf);
