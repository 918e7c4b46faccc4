/** Games in a vault that a tour finds already under way. */
import { join } from "node:path";
import { Runs } from "../../../src/store/runs/runs.ts";
import { VAULT_KEEPING } from "../../../src/store/runs/vault.ts";
import { setupOf, slotFor } from "../../../src/store/runs/vault-setup.ts";
import { HERO } from "./cast.ts";

/** Saves the start of a game, after `arrange` has had its way with it. */
export function leaveVault(home: string, pack, seed: string, arrange?) {
  const deal = { type: "seeded", seed };
  const runs = new Runs(VAULT_KEEPING, { XDG_DATA_HOME: join(home, "data") });
  const game = runs.open(slotFor(pack, deal), () => ({ ...setupOf(pack, deal, HERO), tag: "1" }));
  arrange?.(game);
  if (game.isOver) game.settle();
  else game.write();
  game.close();
}
