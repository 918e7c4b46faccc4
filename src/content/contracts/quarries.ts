import type { MonsterEntry } from "../monsters/entry.ts";

/** What salvagers call something that has killed a few of them: one of each list. */
// biome-ignore format: each list reads best as one line
export const QUARRY_NAMES: Readonly<Record<MonsterEntry["body"], readonly [string[], string[]]>> = {
  flesh: [
    ["Old", "Blind", "Long", "Grey", "Fat", "Lame", "Red", "Smiling"],
    ["Gnash", "Tallow", "Gristle", "Supper", "Marrow", "Scab", "Nipper", "Offal", "Thumbs"],
  ],
  machine: [
    ["Mad", "Rusty", "Tireless", "Honest", "Limping", "Whistling", "Bent", "Faithful"],
    ["Foreman", "Nine", "Overtime", "Ratchet", "Purser", "Clank", "Bosun", "Kettle", "Tongs"],
  ],
  revenant: [
    ["Pale", "Weeping", "Quiet", "Cold", "Hollow", "Patient", "Thin", "Sleepless"],
    ["Aunt", "Deacon", "Lodger", "Bride", "Widower", "Alto", "Usher", "Nurse", "Cousin"],
  ],
};
