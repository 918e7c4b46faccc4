import type { Parts } from "../../game/turns/turn-game.ts";
import type { Keeping } from "../../store/runs/keeping.ts";

/** The games that keep scores, each loaded on demand. */
export const SCORED_GAMES = {
  mines: async () => (await import("../../store/runs/mines.ts")).MINE_KEEPING,
  vault: async () => (await import("../../store/runs/vault.ts")).VAULT_KEEPING,
} satisfies Record<string, () => Promise<Keeping<Parts>>>;

export type ScoredName = keyof typeof SCORED_GAMES;
