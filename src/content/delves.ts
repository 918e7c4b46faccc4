/** What it costs to send a hired frame underground, and what that can earn. */
import { tableOf } from "../core/tables.ts";
import { DOOM, DOWNFALL } from "./packs/packs.ts";

/** In credits. They are set so that a first frame clears from 50 to 140 a day, like other work. */
export interface Terms {
  /** For each frame. */
  fee: number;
  /** For each depth that a frame reaches, the first included. */
  daysPerDepth: number;
  /** For depth 2. Each one below it pays `step` more than the last, as far as `deepest`. */
  pay: number;
  step: number;
  deepest: number;
  /** For the first win. */
  bounty: number;
}

export const MINE_TERMS: Terms = {
  fee: 50,
  daysPerDepth: 1.5,
  pay: 220,
  step: 20,
  deepest: 9,
  bounty: 800,
};

interface VaultKind {
  /** How often a vault is of this kind, beside the others. */
  weight: number;
  pack: typeof DOOM;
  terms: Terms;
  /** What its prize is worth, before the share that scholars add for coveting it. */
  prize: { min: number; max: number };
  /** How the prize is won, to follow "for". */
  feat: string;
}

/** A vault is played with one of these packs. */
export const VAULT_KINDS = tableOf<VaultKind>()({
  doom: {
    weight: 1,
    pack: DOOM,
    terms: { fee: 80, daysPerDepth: 1, pay: 95, step: 3, deepest: 26, bounty: 0 },
    prize: { min: 1600, max: 2400 },
    feat: "bringing up the Amulet",
  },
  downfall: {
    weight: 1,
    pack: DOWNFALL,
    terms: { fee: 80, daysPerDepth: 1, pay: 105, step: 4, deepest: 16, bounty: 0 },
    prize: { min: 1200, max: 1800 },
    feat: "killing the Hollow King",
  },
});

export type VaultKindName = keyof typeof VAULT_KINDS;

/** A vault is named for one of these, and for the lost town that it lay under. */
export const VAULT_NOUNS = ["Vault", "Crypt", "Undercroft", "Treasury", "Oubliette", "Strongroom"];
