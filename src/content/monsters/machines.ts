import { tableOf } from "../../core/tables.ts";
import { attack, type MonsterEntry, ORDINARY } from "./entry.ts";

const MACHINE = { ...ORDINARY, body: "machine" } as const;

// biome-ignore format: each monster reads best as a few full lines
export const MACHINES = tableOf<MonsterEntry>()({
  "bulkhead-sentry": {
    ...MACHINE, name: "bulkhead sentry", glyph: "S", colour: 0xff7878,
    about: "Shoots from where it is bolted. Keep out of its line, or outrange it.",
    health: 10, plating: 1, pace: "still", mind: "gunner", traits: ["heavy"],
    attack: { ...attack("shoots", "pierce", 2, 4), gun: { spread: 9, range: 8, magazine: 3 } },
    reactions: { shock: "weak", cut: "resists", hymn: "resists" },
    minDanger: 1, threat: 3,
  },
  "welder-drone": {
    ...MACHINE, name: "welder drone", glyph: "W", colour: 0xffb040,
    about: "Sprays fire from a few cells off. It was built to be on fire, so put the torch away.",
    health: 10, mind: "gunner", traits: ["handy"],
    attack: { ...attack("scorches", "burn", 1, 3), gun: { spread: 12, range: 3, magazine: 2 } },
    reactions: { burn: "immune", shock: "weak" },
    minDanger: 1, threat: 4,
  },
  "cargo-loader": {
    ...MACHINE, name: "cargo loader", glyph: "L", colour: 0xf8d040,
    about: "Moves only every other turn, and hits like a dock. Keep your back off the bulkhead.",
    health: 26, plating: 2, pace: "slow", traits: ["handy", "heavy"],
    attack: attack("slams", "blunt", 5, 9),
    reactions: { shock: "weak", cut: "resists", burn: "resists" },
    minDanger: 2, threat: 6,
  },
  "klaxon-drone": {
    ...MACHINE, name: "klaxon drone", glyph: "k", colour: 0xff6890,
    about: "Harmless, but it winds up and howls for everything aboard. Drop it first.",
    health: 4, mind: "crier",
    reactions: { shock: "weak", hymn: "weak" },
    minDanger: 2, threat: 2,
  },
  "patch-spider": {
    ...MACHINE, name: "patch-spider", glyph: "s", colour: 0x90f0c8,
    about: "Keeps out of reach and mends other machines as fast as you break them.",
    health: 7, mind: "mender", traits: ["handy"], attack: attack("staples", "pierce", 1, 2),
    reactions: { shock: "weak", blunt: "weak", pierce: "resists" },
    minDanger: 3, threat: 2,
  },
  "magpie-drone": {
    ...MACHINE, name: "magpie drone", glyph: "p", colour: 0xe0e8ff,
    about: "Snatches the dearest thing in your pack and runs. Keep a round chambered.",
    health: 6, mind: "thief", traits: ["handy"], attack: attack("pecks", "cut", 1, 2),
    reactions: { shock: "weak", burn: "resists" },
    minDanger: 2, threat: 2,
  },
  "riot-warden": {
    ...MACHINE, name: "riot warden", glyph: "R", colour: 0x90a8ff,
    about: "Its shield turns every shot, unless it is stunned. This one has to be done by hand.",
    health: 22, plating: 1, traits: ["handy", "shielded"], attack: attack("jolts", "shock", 4, 7),
    reactions: { blunt: "weak", shock: "resists" },
    minDanger: 4, threat: 7,
  },
});
