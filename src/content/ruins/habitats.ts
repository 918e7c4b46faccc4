import type { Weights } from "../../core/dice.ts";
import type { Environment } from "../dungeons.ts";
import type { MonsterKind } from "../monsters.ts";

export interface Habitat {
  /** How many of each there are to a thousand cells of floor. */
  pools: number;
  patches: number;
  lights: number;
  /** How much of a pool's radius is too deep to cross. */
  depth: number;
  /** The share of a hall's columns that still stand. */
  columns: number;
  /** Its halls' floors are laid in bands, which follow the walls. */
  isInlaid: boolean;
  /** Each is met only from its own least danger up. */
  dwellers: Weights<MonsterKind>;
}

// biome-ignore format: each habitat reads best as a few full lines
export const HABITATS: Record<Environment, Habitat> = {
  desert: {
    pools: 2, depth: 0.4, patches: 12, lights: 6, columns: 0.6, isInlaid: false,
    dwellers: { "dune-ram": 8, "rust-mite": 4, "vac-husk": 4, "crate-crab": 2, "ram-beetle": 4, "claim-jumper": 3, "brood-nest": 2 },
  },
  forest: {
    pools: 3, depth: 0.5, patches: 16, lights: 11, columns: 0.7, isInlaid: false,
    dwellers: { "strangler-vine": 8, "spore-bloat": 5, "bilge-hound": 4, "hull-leech": 2, "ram-beetle": 3, "brood-nest": 3 },
  },
  underwater: {
    pools: 11, depth: 0.35, patches: 6, lights: 10, columns: 0.7, isInlaid: false,
    dwellers: { "sting-jelly": 8, "vac-husk": 3, "arc-eel": 6, "hull-leech": 5, "crate-crab": 4, gloam: 3 },
  },
  temple: {
    pools: 0.5, depth: 0.4, patches: 0, lights: 10, columns: 1, isInlaid: true,
    dwellers: { "stone-verger": 7, "vac-husk": 5, "choir-wraith": 5, "claim-jumper": 2, gloam: 3, "dead-cantor": 4 },
  },
  mountain: {
    pools: 5, depth: 0.35, patches: 10, lights: 11, columns: 0.4, isInlaid: false,
    dwellers: { "rime-moth": 6, "bilge-hound": 4, "vac-husk": 3, "cargo-loader": 2, "ram-beetle": 3, "claim-jumper": 3, gloam: 3 },
  },
  ember: {
    pools: 8, depth: 0.55, patches: 6, lights: 8, columns: 0.5, isInlaid: false,
    dwellers: { "slag-newt": 8, "welder-drone": 4, "spore-bloat": 3, "cargo-loader": 3, "patch-spider": 2, "riot-warden": 3 },
  },
};
