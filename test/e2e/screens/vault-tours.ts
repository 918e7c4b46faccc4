/** The screens of a game in a vault. Its seed decides every die. */
import { HERO } from "./cast.ts";
import type { Tour } from "./tour.ts";

// biome-ignore format: a stop to a line
export const VAULT_TOURS: Record<string, Tour> = {
  "a vault": {
    saves: () => [],
    config: `hero-name = "${HERO}"\nmore = true`,
    stops: [
      ["vault-among-games", "g", "UNDER THE GROUND"],
      ["vault-entrance", "v", "A new game"],
      ["vault", "n '19' enter", "Amulet"],
      ["vault-looking", "x", "LOOKING"],
      ["vault-in-sight", "esc v", "IN SIGHT"],
      ["vault-aiming", "esc t", "which way?"],
      ["vault-throwing", "h", "THROW WHAT?"],
      ["vault-pack", "esc i", "YOUR PACK"],
      ["vault-item", "c", "Put away"],
      ["vault-symbols", "esc /", "SYMBOLS"],
      ["vault-more", "esc o", "--More--"],
      ["vault-calling", "space c f", "CALL IT WHAT?"],
      ["vault-discoveries", "'murky' enter D", "murky"],
      ["vault-menu", "esc esc", "PAUSED"],
      ["vault-giving-up", "esc Q", "GIVE UP?"],
      ["vault-reckoning", "y", "YOU HAVE GIVEN UP"],
    ],
  },
  "a vault of panels": {
    saves: () => [],
    config: `hero-name = "${HERO}"`,
    stops: [
      ["downfall-among-games", "g", "UNDER THE GROUND"],
      ["downfall-entrance", "v", "DOWNFALL"],
      ["downfall-naming", "down down down down n '3' enter", "WHAT IS YOUR NAME?"],
      ["downfall", "enter", "Evasion"],
      ["downfall-looking", "x", "LOOKING"],
      ["downfall-spells", "esc Z", "magic missile"],
      ["downfall-aiming", "b", "Cast which way?"],
      ["downfall-cast", "l", "You cast"],
      ["downfall-reassigning", "= a", "TO WHICH LETTER?"],
      ["downfall-symbols", "z /", "portal"],
    ],
  },
};
