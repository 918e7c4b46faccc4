import type { Colour } from "../../core/colour.ts";
import { tableOf } from "../../core/tables.ts";

interface RoleEntry {
  name: string;
  glyph: string;
  colour: Colour;
}

/** What someone in a city is doing there. Passers-by walk about; everyone else stays put. */
export const ROLES = tableOf<RoleEntry>()({
  "passer-by": { name: "passer-by", glyph: "p", colour: 0xe8dcc8 },
  keeper: { name: "keeper", glyph: "K", colour: 0xffd870 },
  stallholder: { name: "stallholder", glyph: "s", colour: 0xffc060 },
  guard: { name: "guard", glyph: "G", colour: 0x9cc8ff },
  worker: { name: "worker", glyph: "w", colour: 0xf0a070 },
  priest: { name: "priest", glyph: "c", colour: 0xe0b0ff },
  noble: { name: "noble", glyph: "n", colour: 0xffb0e0 },
  ruler: { name: "ruler", glyph: "R", colour: 0xffe890 },
  drinker: { name: "drinker", glyph: "d", colour: 0xd8c080 },
  bather: { name: "bather", glyph: "b", colour: 0x90e8e0 },
  gardener: { name: "gardener", glyph: "g", colour: 0xa0e880 },
  householder: { name: "householder", glyph: "h", colour: 0xd8d0c0 },
});

export type Role = keyof typeof ROLES;
