/** A short game of the mines, and then its recording. */
import { HERO } from "./cast.ts";
import type { Tour } from "./tour.ts";

// biome-ignore format: a stop to a line
export const REPLAY_TOURS: Record<string, Tour> = {
  "a recording": {
    saves: () => [],
    config: `mine-name = "Reel"\nhero-name = "${HERO}"\nreplay-speed = 10`,
    stops: [
      ["replay-games", "g", "UNDER THE GROUND"],
      ["replay-lobby", "m", "Reel"],
      ["replay-end", "enter . . . esc up enter y enter w", "The end"],
      ["replay-round", "g '2'", "Go to which round"],
      ["replay-paused", "enter", "Paused"],
      ["replay-board", "esc b", "Zoe"],
    ],
  },
};
