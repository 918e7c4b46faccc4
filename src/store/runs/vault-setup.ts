/** How a vault that is played alone begins, and where it is kept. */
import * as v from "valibot";
import { parseSeed, randomSeed, type Seed } from "../../core/seed.ts";
import { isNameIn } from "../../core/tables.ts";
import type { TurnGame } from "../../game/turns/turn-game.ts";
import type { VaultSetup } from "../../game/vault/state.ts";
import { VAULT, type VaultParts } from "../../game/vault/vault.ts";
import { condensed } from "../../world/pack/grammar/condensed.ts";
import { PACK_FILES, type PackText } from "../../world/pack/types.ts";
import { fingerprintOf } from "../packs/fingerprint.ts";
import { objectOf, type Schema, TEXT } from "../schema/parts.ts";
import { SEED } from "../schema/seed.ts";
import { VAULT_SETUP_FIELDS } from "../schema/vault.ts";
import type { Venue } from "./keeping.ts";
import { OCCASION, type Occasion } from "./occasion.ts";
import { PACKS } from "./packs.ts";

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

/** The variant of a pack that is one of ours. */
const BUILT_IN = "built in";
const DAILY = "daily ";
const SEEDED = "seed ";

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
  return { name: pack.name, variant: isOurs ? BUILT_IN : fingerprintOf(pack) };
}

/** The words themselves are compared, since a fingerprint is short enough to forge. */
function readAlike(a: string, b: string): boolean {
  return a === b || condensed(a) === condensed(b);
}

/** It goes by the pack's name, so a game is still found after the pack has changed. */
export function usualSlot(pack: string): Venue {
  return { name: pack, variant: BUILT_IN };
}

export function dailySlot(pack: string, date: string): Venue {
  return { name: pack, variant: DAILY + date };
}

export function seededSlot(pack: string, seed: Seed): Venue {
  return { name: pack, variant: SEEDED + seed };
}

export function slotOf({ pack, seed, occasion }: KeptSetup): Venue {
  if (occasion.type === "daily") return dailySlot(pack.name, occasion.date);
  return occasion.type === "seeded" ? seededSlot(pack.name, seed) : usualSlot(pack.name);
}

/** A new game for a slot; or undefined if it isn't one of a pack of ours. */
export function setupAt({ name, variant }: Venue, hero: string): KeptSetup | undefined {
  const pack = builtIn(name);
  const deal = dealAt(variant);
  return pack && deal && { pack, name: hero, tag: randomSeed(), ...deal };
}

function dealAt(variant: string): Pick<KeptSetup, "seed" | "occasion"> | undefined {
  if (variant === BUILT_IN) return { seed: randomSeed(), occasion: { type: "random" } };
  const [date, seed] = [variant.slice(DAILY.length), variant.slice(SEEDED.length)];
  if (variant.startsWith(DAILY))
    return { seed: dailySeed(date), occasion: { type: "daily", date } };
  const isSeeded = variant.startsWith(SEEDED) && v.is(SEED, seed);
  return isSeeded ? { seed, occasion: { type: "seeded" } } : undefined;
}

function dailySeed(date: string): Seed {
  return parseSeed(`vault ${date}`);
}

function builtIn(name: string): PackText | undefined {
  return isNameIn(PACKS, name) ? PACKS[name] : undefined;
}
