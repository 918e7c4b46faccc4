/** The title's way to the games under the ground. */
import { randomSeed } from "../../core/seed.ts";
import { type Choice, MenuPanel } from "../panels/menu-panel.ts";
import { delveAlone, seededDelve } from "./dungeon.ts";
import type { Sitting } from "./sitting.ts";

export function showGames(sitting: Sitting): void {
  const { navigator } = sitting;
  const leave = () => navigator.toTitle();
  const choices: Choice[] = [
    {
      label: "The mines",
      note: "nine floors, and one life",
      key: "m",
      choose: async () => (await import("./mines.ts")).showLobby(sitting, leave),
    },
    {
      label: "The vaults",
      note: "the classic roguelike, and one life",
      key: "v",
      choose: async () => (await import("./vault.ts")).showVaultLobby(sitting, leave),
    },
    {
      label: "A ruin",
      note: "one small dungeon, nothing at stake",
      key: "r",
      choose: () => delveAlone(navigator, seededDelve(randomSeed(), 1, 1), leave),
    },
  ];
  const text = ["Each is a game by itself, and needs no character."];
  navigator.push(new MenuPanel(navigator, { title: "Under the ground", text, choices }));
}
