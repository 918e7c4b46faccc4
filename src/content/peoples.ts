import type { Colour } from "../core/colour.ts";
import { namesOf, tableOf } from "../core/tables.ts";

interface PeopleEntry {
  /** Serves as an adjective too: "a Qaari hauler". */
  name: string;
  colour: Colour;
  /** Who they are, for someone choosing where to come from. */
  about: string;
}

export const PEOPLES = tableOf<PeopleEntry>()({
  qaari: {
    name: "Qaari",
    colour: 0x4fd6c0,
    about: "Well-keepers and star-readers of the dry worlds, who count debts in water.",
  },
  cant: {
    name: "Cant",
    colour: 0xff8248,
    about: "Furnace congregations who sing to their engines and never let a fire go out.",
  },
  "high-house": {
    name: "High House",
    colour: 0xc49cff,
    about: "Old families with long names, longer memories, and a duel for every occasion.",
  },
  drift: {
    name: "Drift",
    colour: 0xb8d85c,
    about: "Born between ports in patched hulls. They waste nothing and kneel to no one.",
  },
});

export type People = keyof typeof PEOPLES;
export const ALL_PEOPLES = namesOf(PEOPLES);
