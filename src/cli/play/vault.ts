/** `orrery play vault`. A game that can't be opened is refused before the terminal is taken. */
import { today } from "../../store/runs/occasion.ts";
import { USUAL_PACK } from "../../store/runs/pack-names.ts";
import { dailySlot, seededSlot, usualSlot } from "../../store/runs/vault-setup.ts";
import { enterVault } from "../../ui/alone/vault.ts";
import { playAlone } from "../../ui/app.ts";
import { UsageError } from "../errors.ts";
import type { VaultChoice } from "./vault-options.ts";

export function playVault({ pack = USUAL_PACK, seed, isDaily }: VaultChoice): Promise<number> {
  if (isDaily && seed !== undefined) {
    throw new UsageError("--daily can't go with --seed: today's vault is the same for everyone");
  }
  const undated = seed === undefined ? usualSlot(pack) : seededSlot(pack, seed);
  const slot = isDaily ? dailySlot(pack, today()) : undated;
  return playAlone((sitting) => enterVault(sitting, slot));
}
