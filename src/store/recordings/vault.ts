import * as v from "valibot";
import { KEPT_SETUP, KEPT_VAULT, type KeptVault } from "../runs/vault-setup.ts";
import { TALLY } from "../schema/parts.ts";
import { VAULT_COMMAND } from "../schema/vault-commands.ts";
import { VAULT_EVENT } from "../schema/vault-events.ts";
import { VAULT_VIEW } from "../schema/vault-view.ts";
import type { Recorded } from "./games.ts";

export const RECORDED_VAULT: Recorded<KeptVault> = {
  game: KEPT_VAULT,
  nouns: { round: "turn", floor: "level" },
  setup: KEPT_SETUP,
  command: VAULT_COMMAND,
  view: VAULT_VIEW,
  event: VAULT_EVENT,
  glance: v.pipe(
    v.object({ turn: TALLY, depth: TALLY, hero: v.object({ health: TALLY, fullHealth: TALLY }) }),
    v.transform(({ turn, depth, hero }) => ({
      round: turn,
      depth,
      health: Math.min(1, hero.health / Math.max(1, hero.fullHealth)),
    })),
  ),
};
