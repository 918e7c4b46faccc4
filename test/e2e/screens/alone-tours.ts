/** The games that are started from the command line. */
import { DOOM } from "../../../src/content/packs/packs.ts";
import { vault } from "../../game/vault/fixture.ts";
import { HERO } from "./cast.ts";
import type { Tour } from "./tour.ts";
import { leaveVault } from "./vaults.ts";

/** On the brink of lava, with two rings in the pack. */
function byLava({ state }) {
  const cave = vault(["*****", "*@~.*", "*****"]);
  for (const kind of ["ring/protection", "ring/searching"]) cave.give(kind);
  Object.assign(state, { floor: cave.floor, hero: cave.hero });
}

// biome-ignore format: a stop to a line
export const ALONE_TOURS: Record<string, Tour> = {
  "a ruin alone": {
    saves: () => [],
    args: ["play", "dungeon", "--seed", "1312"],
    stops: [
      ["dungeon", "", "Find its relics"],
      ["dungeon-menu", "esc", "PAUSED"],
      ["dungeon-abandon", "up enter", "Your beacon"],
      ["dungeon-summary", "y", "Play it again"],
      ["dungeon-next", ">", "Dungeon 2"],
    ],
  },
  "a vault with lava and rings": {
    saves: () => [],
    config: `hero-name = "${HERO}"`,
    prepare: (home) => leaveVault(home, DOOM, "19", byLava),
    args: ["play", "vault", "--seed", "19"],
    stops: [
      ["vault-lava", "l", "INTO THE LAVA?"],
      ["vault-fighting", "esc f", "Fight which way?"],
      ["vault-ring-on", "esc P f", "WHICH HAND?"],
      ["vault-ring-off", "l P g R", "WHICH HAND?"],
    ],
  },
};
