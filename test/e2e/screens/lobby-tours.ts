/** The way from the title to the mines and the vaults. */
import { HERO } from "./cast.ts";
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
  "the vaults' lobby": {
    saves: () => [],
    config: `hero-name = "${HERO}"`,
    stops: [
      ["vault-games", "g", "UNDER THE GROUND"],
      ["vault-lobby", "v", "A new game"],
      ["vault-seed", "n '-4' enter", "out of range"],
      ["vault-lobby-playing", "ctrl+u '3' enter . esc Q", "CARRY ON"],
      ["vault-board", "enter esc up enter y enter", "seeded"],
      ["vault-morgue", "m", "MORGUE  Zoe"],
    ],
  },
  "naming a hero": {
    saves: () => [],
    config: `hero-name = "${HERO}"`,
    stops: [
      ["downfall-games", "g", "UNDER THE GROUND"],
      ["vault-lobby-downfall", "d", "A new game"],
      ["vault-naming", "enter", "WHAT IS YOUR NAME?"],
    ],
  },
};
