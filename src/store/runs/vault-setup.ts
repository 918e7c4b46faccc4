/** How a vault that is played alone begins, and where it is kept. */
import * as v from "valibot";
import { parseSeed, randomSeed, type Seed } from "../../core/seed.ts";
import type { TurnGame } from "../../game/turns/turn-game.ts";
import type { VaultSetup } from "../../game/vault/state.ts";
import { VAULT, type VaultParts } from "../../game/vault/vault.ts";
import { condensed } from "../../world/pack/grammar/condensed.ts";
import { PACK_FILES, type PackText } from "../../world/pack/text.ts";
import { fingerprintOf } from "../packs/fingerprint.ts";
import { builtIn } from "../packs/names.ts";
import { objectOf, type Schema, TEXT } from "../schema/parts.ts";
import { SEED } from "../schema/seed.ts";
import { VAULT_SETUP_FIELDS } from "../schema/vault.ts";
import type { Venue } from "./keeping.ts";
import { OCCASION, type Occasion } from "./occasion.ts";

interface KeptSetup extends VaultSetup {
  occasion: Occasion;
  /** Tells apart the games that are played from one seed. */
  tag: string;
}

export interface KeptVault extends VaultParts {
  setup: KeptSetup;
}

/** The rules pay no heed to what a setup has for the board. */
export const KEPT_VAULT: TurnGame<KeptVault> = { ...VAULT };

/** Which levels are asked for. */
export type Deal =
  { type: "random" } | { type: "seeded"; seed: Seed } | { type: "daily"; date: string };

export const AT_RANDOM: Deal = { type: "random" };

/** The variant of a pack that is one of ours. */
const BUILT_IN = "built in";
const DEAL_IN_VARIANT = /(daily|seed) (\S+)$/;

/** A setup that doesn't say where its seed came from may have chosen it. */
export const KEPT_SETUP: Schema<KeptSetup> = v.pipe(
  objectOf<KeptSetup>({
    ...VAULT_SETUP_FIELDS,
    occasion: v.optional(OCCASION, { type: "seeded" }),
    tag: v.optional(TEXT, ""),
  }),
  v.check(({ occasion, seed }) => occasion.type !== "daily" || seed === dailySeed(occasion.date)),
);

/** A pack that differs from ours by a word has a board of its own, whatever it is called. */
export function venueOfPack(pack: PackText): Venue {
  const ours = builtIn(pack.name);
  const isOurs = ours && PACK_FILES.every((file) => readAlike(ours.files[file], pack.files[file]));
  return { name: pack.name, variant: isOurs ? BUILT_IN : versionOf(pack) };
}

/** The words themselves are compared, since a fingerprint is short enough to forge. */
function readAlike(a: string, b: string): boolean {
  return a === b || condensed(a) === condensed(b);
}

/**
 * Each version of a player's pack has slots of its own, so trying an edit costs no game. One of
 * ours goes by its name alone, so a game is still found after a release has changed it.
 */
export function slotFor(pack: PackText, deal: Deal): Venue {
  const parts = [builtIn(pack.name) ? "" : versionOf(pack), dealText(deal)];
  return { name: pack.name, variant: parts.filter(Boolean).join(", ") || BUILT_IN };
}

export function slotOf({ pack, seed, occasion }: KeptSetup): Venue {
  return slotFor(pack, occasion.type === "daily" ? occasion : { type: occasion.type, seed });
}

export function dealAt({ variant }: Venue): Deal {
  const [, kind, text = ""] = DEAL_IN_VARIANT.exec(variant) ?? [];
  if (kind === "daily") return { type: "daily", date: text };
  return kind === "seed" && v.is(SEED, text) ? { type: "seeded", seed: text } : AT_RANDOM;
}

/** Empty for a deal at random. */
export function dealText(deal: Deal): string {
  if (deal.type === "daily") return `daily ${deal.date}`;
  return deal.type === "seeded" ? `seed ${deal.seed}` : "";
}

export function setupOf(pack: PackText, deal: Deal, hero: string): KeptSetup {
  const common = { pack, name: hero, tag: randomSeed() };
  if (deal.type === "daily") return { ...common, seed: dailySeed(deal.date), occasion: deal };
  const seed = deal.type === "seeded" ? deal.seed : randomSeed();
  return { ...common, seed, occasion: { type: deal.type } };
}

function versionOf(pack: PackText): string {
  return `version ${fingerprintOf(pack)}`;
}

function dailySeed(date: string): Seed {
  return parseSeed(`vault ${date}`);
}
