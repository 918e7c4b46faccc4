/** The options that pick out a game in a vault. */
import type { Seed } from "../../core/seed.ts";
import { PACK_NAMES, type PackName } from "../../store/runs/pack-names.ts";
import { choiceOption, type Option } from "../options.ts";

export interface VaultChoice {
  pack: PackName | undefined;
  seed: Seed | undefined;
  isDaily: boolean;
}

export function packOption(about: string): Option<PackName | undefined> {
  return choiceOption("--pack <pack>", about, PACK_NAMES);
}
