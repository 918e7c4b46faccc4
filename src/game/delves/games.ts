/** What each game under the ground brings to a voyage. The rest of this folder is the same for all. */
import { VAULT_KINDS } from "../../content/delves.ts";
import type { Seed } from "../../core/seed.ts";
import type { DelveGame, DelveSite } from "../../world/delves/sites.ts";
import { inheritanceFrom } from "../mines/heirs.ts";
import { MINES } from "../mines/mines.ts";
import { deepestIn as deepestInMine } from "../mines/play.ts";
import type { Inheritance } from "../mines/state.ts";
import type { TurnGame } from "../turns/turn-game.ts";
import { deepestIn as deepestInVault } from "../vault/transport.ts";
import { packOf, VAULT } from "../vault/vault.ts";
import type { PartsOf } from "./state.ts";

/** Who is going down, and with what. */
interface Recruit {
  name: string;
  attempt: number;
  /** For a game whose site leaves the dice open. */
  seed: Seed;
  maps: Inheritance;
}

interface Underground<Game extends DelveGame> {
  rules: TurnGame<PartsOf[Game]>;
  /** A large field that the state only repeats from the setup, and so is saved once. */
  bulk: keyof PartsOf[Game]["setup"] & keyof PartsOf[Game]["state"];
  giveUp: PartsOf[Game]["command"];
  setUp(site: DelveSite<Game>, recruit: Recruit): PartsOf[Game]["setup"];
  /** The deepest reached so far. */
  depthOf(state: PartsOf[Game]["state"]): number;
  /** What the next frame starts with. */
  mapsOf(state: PartsOf[Game]["state"]): Inheritance;
}

export const UNDERGROUND: { [Game in DelveGame]: Underground<Game> } = {
  mines: {
    rules: MINES,
    bulk: "maps",
    giveUp: { type: "giveUp" },
    setUp: ({ name, width, height }, recruit) => ({ ...recruit, mine: { name, width, height } }),
    depthOf: deepestInMine,
    mapsOf: (state) => inheritanceFrom(state),
  },
  vault: {
    rules: VAULT,
    bulk: "pack",
    giveUp: { type: "giveUp" },
    setUp: ({ kind, seed }, { name }) => ({ pack: VAULT_KINDS[kind].pack, seed, name }),
    depthOf: (state) => deepestInVault({ state, pack: packOf(state.pack) }),
    mapsOf: () => ({}),
  },
};
