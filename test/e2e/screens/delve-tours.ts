/** Hiring a frame at a mine and at a vault, and settling up afterwards. */
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { driveDown, landAt } from "../../game/delves/frames.ts";
import { named } from "./cast.ts";
import type { Tour } from "./tour.ts";

function twoDown() {
  const voyage = named(landAt("mines").voyage);
  voyage.debt = 40;
  playVoyage(voyage, { type: "hireFrame" });
  driveDown(voyage, 2);
  return voyage;
}

// biome-ignore format: a stop to a line
export const DELVE_TOURS: Record<string, Tour> = {
  "a frame in a mine": {
    saves: () => [twoDown()],
    stops: [
      ["frame-menu", "enter esc", "PAUSED"],
      ["frame-reckoning", "Q", "THE RECKONING"],
      ["landed-mine", "enter", "frame standing"],
      ["frame-standing", "d", "Go on with"],
      ["frame-giving-up", "down enter", "GIVE UP THE FRAME?"],
      ["frame-terms", "y d", "Hire a frame"],
    ],
  },
  "a vault's door": {
    saves: () => [named(landAt("vault").voyage)],
    stops: [
      ["landed-vault", "enter", "stone door"],
      ["vault-terms", "d", "scholars covet"],
    ],
  },
};
