import type { Colour } from "../core/colour.ts";
import { namesOf, tableOf } from "../core/tables.ts";

interface DamageEntry {
  colour: Colour;
  /** What it does besides hurt. */
  also: string;
}

export const DAMAGE = tableOf<DamageEntry>()({
  cut: { colour: 0xff8f8f, also: "the living bleed" },
  blunt: { colour: 0xd8bc94, also: "knocks back, and staggers against a bulkhead" },
  pierce: { colour: 0xc8dcf0, also: "ignores a monster's plating" },
  burn: { colour: 0xff9a40, also: "sets things alight" },
  shock: { colour: 0x70e0ff, also: "may stun for a turn" },
  hymn: { colour: 0xe0b0ff, also: "may steady you, restoring health" },
});

export type Damage = keyof typeof DAMAGE;
export const ALL_DAMAGE = namesOf(DAMAGE);

/** How a monster takes a kind of damage, as a multiplier on each blow. */
export const REACTIONS = { weak: 2, normal: 1, resists: 0.5, immune: 0 } as const;
export type Reaction = keyof typeof REACTIONS;
