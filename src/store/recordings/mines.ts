import * as v from "valibot";
import { MINES, type MineParts } from "../../game/mines/mines.ts";
import { MINE_SETUP } from "../schema/mines.ts";
import { PATH } from "../schema/mines-parts.ts";
import { MINE_COMMAND, MINE_EVENT, MINE_VIEW } from "../schema/mines-play.ts";
import { TALLY, wholeBetween } from "../schema/parts.ts";
import type { Recorded } from "./games.ts";

export const RECORDED_MINES: Recorded<MineParts> = {
  game: MINES,
  nouns: { round: "round", floor: "floor" },
  setup: MINE_SETUP,
  command: MINE_COMMAND,
  view: MINE_VIEW,
  event: MINE_EVENT,
  glance: v.pipe(
    v.object({
      round: TALLY,
      path: PATH,
      hero: v.object({ health: TALLY, fullHealth: wholeBetween(1) }),
    }),
    v.transform(({ round, path, hero }) => ({
      round,
      depth: path.length + 1,
      health: hero.health / hero.fullHealth,
    })),
  ),
};
