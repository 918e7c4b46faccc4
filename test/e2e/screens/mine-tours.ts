/** The screens of a game of the mines. No blow is struck, since the dice differ from game to game. */
import { HERO } from "./cast.ts";
import type { Tour } from "./tour.ts";

// biome-ignore format: a stop to a line
export const MINE_TOURS: Record<string, Tour> = {
  "a mine": {
    saves: () => [],
    config: `mine-name = "Moria"\nhero-name = "${HERO}"`,
    stops: [
      ["mine-games", "g", "UNDER THE GROUND"],
      ["mine-lobby", "m", "Moria"],
      ["mine", "enter", "Gothmog"],
      ["mine-looking", "x", "LOOKING"],
      ["mine-in-sight", "esc v", "IN SIGHT"],
      ["mine-weapons", "esc i", "YOUR WEAPONS"],
      ["mine-symbols", "esc f2", "WHAT YOU SEE"],
      ["mine-footwork", "f3", "FOOTWORK"],
      ["mine-demons", "f4", "MOOD AND DEMONS"],
      ["mine-menu", "esc esc", "PAUSED"],
      ["mine-giving-up", "up enter", "GIVE UP?"],
      ["mine-ending", "y", "YOU HAVE GIVEN UP"],
    ],
  },
};
