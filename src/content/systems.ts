import { tableOf } from "../core/tables.ts";

interface SystemKindEntry {
  name: string;
  /** What a pilot would tell you is there. */
  about: string;
}

export const SYSTEM_KINDS = tableOf<SystemKindEntry>()({
  seat: { name: "seat", about: "A people's homeworld, their great capital, and busy stations." },
  settled: { name: "settled", about: "A capital, other towns, and a station or two." },
  frontier: { name: "frontier", about: "One small town or one outpost, and a lot of quiet." },
  desolate: { name: "desolate", about: "Rock, ice, and nobody. No fuel." },
  "rubble-field": { name: "rubble field", about: "A wide belt, rich in ore, and its miners." },
  graveyard: {
    name: "graveyard",
    about: "An old battle, still drifting. Many wrecks, few people.",
  },
});

export type SystemKind = keyof typeof SYSTEM_KINDS;
