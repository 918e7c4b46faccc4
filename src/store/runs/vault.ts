/** How games in the vaults are kept. */
import { counted, grouped } from "../../core/words.ts";
import { packOf, VAULT } from "../../game/vault/vault.ts";
import { lastMapOf, obituaryOf } from "../morgue/vault.ts";
import { VAULT_STATE } from "../schema/vault.ts";
import { VAULT_COMMAND } from "../schema/vault-commands.ts";
import type { Keeping } from "./keeping.ts";
import { KEPT_SETUP, KEPT_VAULT, type KeptVault, slotOf, venueOfPack } from "./vault-setup.ts";

export const VAULT_KEEPING: Keeping<KeptVault> = {
  game: VAULT.name,
  rules: KEPT_VAULT,
  schemas: { setup: KEPT_SETUP, state: VAULT_STATE, command: VAULT_COMMAND },
  identityOf: ({ pack, seed, tag }) => [venueOfPack(pack), seed, tag],
  compare: (a, b) => b.score - a.score || b.depth - a.depth || a.turns - b.turns,
  turn: "turn",
  depth: "depth",
  level: "experience level",
  origin: "seed",
  scoreText: ({ score }, unit) => (unit ? counted(score, unit) : `${grouped(score)} gold`),
  unitOf: ({ pack }) => (packOf(pack).rules.score === "gold" ? undefined : "point"),
  venueOf: ({ pack }) => venueOfPack(pack),
  slotOf,
  heroOf: ({ name, seed }, { occasion }) => ({ name, attempt: 1, seed, occasion }),
  progressOf: ({ hero, floor }) => `depth ${floor.place.depth}, ${grouped(hero.gold)} gold`,
  obituaryOf: (state) => obituaryOf(VAULT.viewOf(state), state.seed),
  lastMapOf: (state) => lastMapOf(VAULT.viewOf(state)),
};
