/** Players' folders, and games of the vault in them. */
import { DOOM } from "../../../src/content/packs/packs.ts";
import { Runs } from "../../../src/store/runs/runs.ts";
import { VAULT_KEEPING } from "../../../src/store/runs/vault.ts";
import { AT_RANDOM, dealAt, setupOf, slotFor } from "../../../src/store/runs/vault-setup.ts";
import { player } from "./homes.ts";

export const DOOM_SLOT = slotFor(DOOM, AT_RANDOM);
export const dailySlot = (date) => slotFor(DOOM, { type: "daily", date });
export const seededSlot = (seed) => slotFor(DOOM, { type: "seeded", seed });

/** `data` is what XDG_DATA_HOME would be. */
export function raider(data = undefined) {
  const { files, root } = player(data);
  const runs = new Runs(VAULT_KEEPING, { XDG_DATA_HOME: root });
  return {
    runs,
    files,
    board: () => runs.boards.at(DOOM_SLOT),
    open: (slot = DOOM_SLOT, changes = {}) =>
      runs.open(slot, () => ({ ...setupOf(DOOM, dealAt(slot), "Wren"), ...changes })),
  };
}

export function search(run, turns) {
  for (let count = 0; count < turns; count++) run.play({ type: "search" }, true);
  return run;
}
