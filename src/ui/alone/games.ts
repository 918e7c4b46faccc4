/** The title's way to the games under the ground. */
import { randomSeed } from "../../core/seed.ts";
import { preparePack } from "../../game/vault/vault.ts";
import { BUILT_IN } from "../../store/packs/names.ts";
import { PACK_NAMES, type PackName } from "../../store/packs/pack-names.ts";
import { type Choice, MenuPanel } from "../panels/menu-panel.ts";
import { delveAlone, seededDelve } from "./dungeon.ts";
import type { Sitting } from "./sitting.ts";

const VAULTS: Readonly<Record<PackName, Choice>> = {
  doom: { label: "The vaults: Doom", note: "the classic roguelike", key: "v" },
  downfall: { label: "The vaults: Downfall", note: "spells and branches", key: "d" },
};

class GamesMenu extends MenuPanel {
  /** The vaults' lobby reads every built-in pack. */
  *workAhead(): Iterable<unknown> {
    for (const pack of Object.values(BUILT_IN)) yield* preparePack(pack);
  }
}

export function showGames(sitting: Sitting): void {
  const { navigator } = sitting;
  const leave = () => navigator.toTitle();
  const choices: Choice[] = [
    {
      label: "The mines",
      note: "nine floors, and one life",
      key: "m",
      choose: () =>
        navigator.load(async () => (await import("./mines.ts")).showLobby(sitting, leave)),
    },
    ...PACK_NAMES.map((pack) => ({
      ...VAULTS[pack],
      choose: () =>
        navigator.load(async () =>
          (await import("./vault.ts")).showVaultLobby(sitting, leave, pack),
        ),
    })),
    {
      label: "A ruin",
      note: "one small dungeon, nothing at stake",
      key: "r",
      choose: () => delveAlone(navigator, seededDelve(randomSeed(), 1, 1), leave),
    },
  ];
  const text = ["Each is a game by itself, and needs no character."];
  navigator.push(new GamesMenu(navigator, { title: "Under the ground", text, choices }));
}
