/** The options that pick out a game in a vault. */
import type { Seed } from "../../core/seed.ts";
import { PACK_NAMES } from "../../store/packs/pack-names.ts";
import { UsageError } from "../errors.ts";
import type { Option } from "../options.ts";

export interface VaultChoice {
  /** The name of one that is built in, or else a folder. */
  pack: string | undefined;
  seed: Seed | undefined;
  isDaily: boolean;
}

/** In `about`, `{}` stands for what may be given. */
export function packOption(about: string): Option<string | undefined> {
  const allowed = `${PACK_NAMES.join(", ")} or a pack's folder`;
  const read = (typed: string | undefined) => {
    if (typed === "") throw new UsageError(`--pack can't be empty; give ${allowed}`);
    return typed;
  };
  return { flags: "--pack <pack>", about: about.replace("{}", allowed), choices: PACK_NAMES, read };
}
