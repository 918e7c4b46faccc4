import type { Size } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { parseSeed } from "../../../core/seed.ts";
import { preparePack, VAULT } from "../../../game/vault/vault.ts";
import type { PackText } from "../../../world/pack/text.ts";
import { rehearsePlace } from "../../turns/rehearsal.ts";
import { VaultPlace } from "./place.ts";

/** Work ahead for going into any vault of a pack. */
export function* rehearseVault(pack: PackText, body: Size): Steps {
  yield* preparePack(pack);
  const state = VAULT.begin({ pack, seed: parseSeed("rehearsal"), name: "" });
  yield;
  yield* rehearsePlace(new VaultPlace(VAULT.viewOf(state)), body);
}
