import type { Size } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { randomSeed } from "../../../core/seed.ts";
import { MINES } from "../../../game/mines/mines.ts";
import { DEFAULT_SETTINGS } from "../../../store/settings/settings.ts";
import type { Mine } from "../../../world/mine/types.ts";
import { rehearsePlace } from "../../turns/rehearsal.ts";
import { MinePlace } from "./place.ts";

/** Work ahead for going down a mine. Its first floor is dug in one step, so it must not be vast. */
export function* rehearseMine(mine: Mine, body: Size): Steps {
  const state = MINES.begin({ mine, name: "", seed: randomSeed(), attempt: 1, maps: {} });
  yield;
  yield* rehearsePlace(new MinePlace(MINES.viewOf(state), () => DEFAULT_SETTINGS), body);
}
