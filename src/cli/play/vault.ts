/** `orrery play vault`. A game that can't be opened is refused before the terminal is taken. */
import { builtIn, nameOfFolder } from "../../store/packs/names.ts";
import { USUAL_PACK } from "../../store/packs/pack-names.ts";
import { isSameVenue } from "../../store/runs/keeping.ts";
import { today } from "../../store/runs/occasion.ts";
import { AT_RANDOM, type Deal, slotFor } from "../../store/runs/vault-setup.ts";
import { gamesOf, offerEdited, offerKept } from "../../ui/alone/changed-pack.ts";
import { enterVault } from "../../ui/alone/vault.ts";
import { playAlone } from "../../ui/app.ts";
import { UsageError } from "../errors.ts";
import { openFolder } from "../pack/opening.ts";
import type { VaultChoice } from "./vault-options.ts";

export function playVault({ pack = USUAL_PACK, seed, isDaily }: VaultChoice): Promise<number> {
  if (isDaily && seed !== undefined) {
    throw new UsageError("--daily can't go with --seed: today's vault is the same for everyone");
  }
  const undated: Deal = seed === undefined ? AT_RANDOM : { type: "seeded", seed };
  const deal: Deal = isDaily ? { type: "daily", date: today() } : undated;
  const ours = builtIn(pack);
  return ours ? playAlone((sitting) => enterVault(sitting, ours, deal)) : playFolder(pack, deal);
}

function playFolder(path: string, deal: Deal): Promise<number> {
  const opened = openFolder(path);
  const games = gamesOf(nameOfFolder(path), deal);
  const [latest] = games;
  if ("problem" in opened) {
    if (!latest) return opened.refuse();
    return playAlone((sitting) => offerKept(sitting, latest, opened.problem));
  }
  const { pack } = opened;
  const isUnderWay = games.some(({ slot }) => isSameVenue(slot, slotFor(pack, deal)));
  if (!latest || isUnderWay) return playAlone((sitting) => enterVault(sitting, pack, deal));
  return playAlone((sitting) => offerEdited(sitting, latest, pack, deal));
}
