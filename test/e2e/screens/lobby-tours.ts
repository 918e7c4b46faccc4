/** The way from the title to the mines. */
import type { Tour } from "./tour.ts";

// biome-ignore format: a stop to a line
export const LOBBY_TOURS: Record<string, Tour> = {
  "the mines' lobby": {
    saves: () => [],
    config: 'mine-name = "Moria"',
    stops: [
      ["games", "g", "UNDER THE GROUND"],
      ["lobby", "m", "Moria"],
      ["lobby-naming", "n 'Deep 9x9' enter", "9x9;"],
      ["settings-text", "esc s up up up up enter", "REPLAY SPEED"],
    ],
  },
};
