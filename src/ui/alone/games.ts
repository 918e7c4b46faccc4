/** The title's way to the games under the ground. */
import type { Size } from "../../core/geometry.ts";
import { randomSeed, type Seed } from "../../core/seed.ts";
import { unearth } from "../../game/ruins/unearth.ts";
import { preparePack } from "../../game/vault/vault.ts";
import { BUILT_IN } from "../../store/packs/names.ts";
import { PACK_NAMES, type PackName } from "../../store/packs/pack-names.ts";
import { type Choice, type Menu, MenuPanel } from "../panels/menu-panel.ts";
import type { Navigator } from "../scene.ts";
import { rehearseEntering } from "../scenes/crawl/rehearsal.ts";
import { playRuinAlone, seededRuin } from "./dungeon.ts";
import type { Sitting } from "./sitting.ts";

const VAULTS: Readonly<Record<PackName, Choice>> = {
  doom: { label: "The vaults: Doom", note: "the classic roguelike", key: "v" },
  downfall: { label: "The vaults: Downfall", note: "spells and branches", key: "d" },
};

const FIRST_RUIN = { dungeon: 1, danger: 1 };

class GamesMenu extends MenuPanel {
  /** `seed` is that of the ruin on offer. */
  constructor(
    navigator: Navigator,
    menu: Menu,
    private readonly seed: Seed,
  ) {
    super(navigator, menu);
  }

  /** The vaults' lobby reads every built-in pack. */
  *workAhead(body?: Size): Iterable<unknown> {
    for (const pack of Object.values(BUILT_IN)) yield* preparePack(pack);
    const ruin = yield* unearth(this.seed, FIRST_RUIN);
    if (body) yield* rehearseEntering(ruin, body);
  }
}

export function showGames(sitting: Sitting): void {
  const { navigator } = sitting;
  const leave = () => navigator.toTitle();
  const seed = randomSeed();
  const { dungeon, danger } = FIRST_RUIN;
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
      choose: () => playRuinAlone(navigator, seededRuin(seed, dungeon, danger), leave),
    },
  ];
  const text = ["Each is a game by itself, and needs no character."];
  navigator.push(new GamesMenu(navigator, { title: "Under the ground", text, choices }, seed));
}
