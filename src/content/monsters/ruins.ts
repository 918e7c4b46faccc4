import { tableOf } from "../../core/tables.ts";
import { attack, type MonsterEntry, ORDINARY } from "./entry.ts";

/** What lives only in ruins: one kind to each environment. */
// biome-ignore format: each monster reads best as a few full lines
export const NATIVES = tableOf<MonsterEntry>()({
  "dune-ram": {
    ...ORDINARY, body: "flesh", name: "dune ram", glyph: "r", colour: 0xffd890,
    about: "They graze in pairs, lower their horns and charge. Step aside, and mind the other.",
    health: 8, mind: "charger", attack: attack("butts", "blunt", 1, 3),
    reactions: { cut: "weak", burn: "resists" },
    minDanger: 1, threat: 3, group: { min: 2, max: 2 },
  },
  "strangler-vine": {
    ...ORDINARY, body: "flesh", name: "strangler", glyph: "y", colour: 0xc0ff60,
    about: "A slow vine. It holds you fast, and grows back from any stump that isn't burnt.",
    health: 10, pace: "slow", traits: ["latches", "rises"], attack: attack("wrings", "blunt", 1, 3),
    reactions: { burn: "weak", cut: "weak", pierce: "resists" },
    minDanger: 1, threat: 3,
  },
  "sting-jelly": {
    ...ORDINARY, body: "flesh", name: "sting-jelly", glyph: "j", colour: 0xffa8f0,
    about: "They ooze through walls in slow shoals, and sting whoever strikes them. Shoot.",
    health: 3, pace: "slow", traits: ["phases", "live"], attack: attack("stings", "shock", 1, 3),
    reactions: { shock: "immune", blunt: "resists", cut: "weak" },
    minDanger: 1, threat: 2, group: { min: 2, max: 3 },
  },
  "stone-verger": {
    ...ORDINARY, body: "machine", name: "stone verger", glyph: "V", colour: 0xf0e8ff,
    about: "Shots glance off it unless it is stunned. It is slow: strike, and step back.",
    health: 14, plating: 1, pace: "slow", traits: ["handy", "heavy", "shielded"],
    attack: attack("clubs", "blunt", 3, 6),
    reactions: { blunt: "weak", hymn: "weak", cut: "resists" },
    minDanger: 1, threat: 4,
  },
  "rime-moth": {
    ...ORDINARY, body: "flesh", name: "rime moth", glyph: "f", colour: 0xc8f4ff,
    about: "Fast and frail. They smother your lamp for its warmth until the last is dead.",
    health: 3, pace: "fast", traits: ["dims"], attack: attack("nicks", "cut", 1, 2),
    reactions: { burn: "weak", pierce: "resists" },
    minDanger: 1, threat: 2, group: { min: 2, max: 3 },
  },
  "slag-newt": {
    ...ORDINARY, body: "flesh", name: "slag newt", glyph: "n", colour: 0xff8050,
    about: "Spits fire across the lava, then backs off to swallow more. Fire is no use on it.",
    health: 7, mind: "gunner", traits: ["wary"],
    attack: { ...attack("spits at", "burn", 1, 3), gun: { spread: 8, range: 6, magazine: 1 } },
    reactions: { burn: "immune", pierce: "weak" },
    minDanger: 1, threat: 3,
  },
});
