import { tableOf } from "../../core/tables.ts";
import { attack, type MonsterEntry, ORDINARY } from "./entry.ts";

const REVENANT = { ...ORDINARY, body: "revenant" } as const;

// biome-ignore format: each monster reads best as a few full lines
export const REVENANTS = tableOf<MonsterEntry>()({
  "vac-husk": {
    ...REVENANT, name: "vac-husk", glyph: "z", colour: 0xb8c0a8,
    about: "A suit that kept walking. It gets up again unless fire or a hymn finishes it.",
    health: 9, traits: ["handy", "rises"], attack: attack("batters", "blunt", 1, 4),
    reactions: { hymn: "weak", pierce: "resists" },
    minDanger: 1, threat: 2, group: { min: 1, max: 2 },
  },
  "choir-wraith": {
    ...REVENANT, name: "choir-wraith", glyph: "w", colour: 0xe0b8ff,
    about: "Comes through the bulkheads, singing. There is nothing in it for a point to catch on.",
    health: 11, traits: ["phases"], attack: attack("keens at", "hymn", 2, 5),
    reactions: { pierce: "immune", cut: "resists", blunt: "resists", hymn: "weak" },
    minDanger: 2, threat: 4,
  },
  gloam: {
    ...REVENANT, name: "gloam", glyph: "g", colour: 0x9890e0,
    about: "Drinks your lamp down to a few paces, so that you can't see what else is coming.",
    health: 13, traits: ["dims"], attack: attack("rakes", "cut", 3, 6),
    reactions: { burn: "weak", shock: "weak", blunt: "immune" },
    minDanger: 4, threat: 4,
  },
  "dead-cantor": {
    ...REVENANT, name: "dead cantor", glyph: "K", colour: 0xff90e8,
    about: "Sings down whole corridors. Rush it as it draws breath, and bring something with an edge.",
    health: 24, mind: "gunner", traits: ["handy", "heavy"],
    attack: { ...attack("sings at", "hymn", 5, 9), gun: { spread: 1, range: 12, magazine: 1 } },
    reactions: { hymn: "immune", cut: "weak", shock: "resists" },
    minDanger: 5, threat: 9,
  },
});
