import { tableOf } from "../../core/tables.ts";
import { attack, type MonsterEntry, ORDINARY } from "./entry.ts";

const FLESH = { ...ORDINARY, body: "flesh" } as const;

// biome-ignore format: each monster reads best as a few full lines
export const CREATURES = tableOf<MonsterEntry>()({
  "rust-mite": {
    ...FLESH, name: "rust-mite", glyph: "m", colour: 0xffa070,
    about: "Comes in swarms, and each bite wears all your armour. Meet them in a doorway.",
    health: 4, plating: 1, traits: ["corrodes"], attack: attack("bites", "pierce", 1, 2),
    reactions: { blunt: "weak", cut: "resists" },
    minDanger: 1, threat: 1, group: { min: 2, max: 4 },
  },
  "bilge-hound": {
    ...FLESH, name: "bilge-hound", glyph: "h", colour: 0xc8f070,
    about: "Runs two steps to your one, and its claws leave you bleeding. Doors baffle it.",
    health: 8, pace: "fast", attack: attack("claws", "cut", 2, 4),
    reactions: { burn: "weak", hymn: "resists" },
    minDanger: 1, threat: 3, group: { min: 1, max: 2 },
  },
  "spore-bloat": {
    ...FLESH, name: "spore-bloat", glyph: "b", colour: 0xa0e8b8,
    about: "Drifts close, swells, and bursts. It bursts when killed, too: do that from afar.",
    health: 3, mind: "bomber", attack: attack("scalds", "burn", 4, 7),
    reactions: { pierce: "weak", blunt: "resists" },
    minDanger: 1, threat: 2,
  },
  "hull-leech": {
    ...FLESH, name: "hull-leech", glyph: "l", colour: 0xf088b0,
    about: "Latches on so that you can't move, and heals as it drinks. Knock it off or stun it.",
    health: 12, traits: ["latches"], attack: attack("drinks from", "pierce", 1, 3),
    reactions: { cut: "weak", pierce: "resists" },
    minDanger: 2, threat: 3,
  },
  "brood-nest": {
    ...FLESH, name: "brood-nest", glyph: "N", colour: 0xff9060,
    about: "Hatches rust-mites for as long as it is awake. Go for the nest, and bring fire.",
    health: 20, pace: "still", mind: "breeder", traits: ["heavy"],
    reactions: { burn: "weak", pierce: "resists", shock: "resists" },
    minDanger: 3, threat: 5,
  },
  "ram-beetle": {
    ...FLESH, name: "ram-beetle", glyph: "B", colour: 0x80d0ff,
    about: "Lowers its horn, then charges straight, for double. Step aside: let it meet the wall.",
    health: 18, plating: 2, mind: "charger", traits: ["heavy"],
    attack: attack("gores", "blunt", 2, 5),
    reactions: { cut: "resists", shock: "weak" },
    minDanger: 3, threat: 5,
  },
  "arc-eel": {
    ...FLESH, name: "arc-eel", glyph: "e", colour: 0x60f0ff,
    about: "Live from nose to tail: strike it and it shocks you. Shoot it, or wear rubber.",
    health: 11, pace: "slow", traits: ["live"], attack: attack("lashes", "shock", 2, 5),
    reactions: { shock: "immune", cut: "weak" },
    minDanger: 2, threat: 3,
  },
  "crate-crab": {
    ...FLESH, name: "crate-crab", glyph: "C", colour: 0xf0dca8,
    about: "Wears scrap and waits to be picked up. Distrust salvage with no weight beside its name.",
    health: 14, plating: 2, pace: "slow", traits: ["lurks"], attack: attack("pincers", "cut", 4, 7),
    reactions: { blunt: "weak", cut: "resists" },
    minDanger: 2, threat: 3,
  },
  "claim-jumper": {
    ...FLESH, name: "claim-jumper", glyph: "J", colour: 0xffe070,
    about: "A rival with two barrels, who backs off to reload. Count the shots, then close in.",
    health: 14, mind: "gunner", traits: ["handy", "wary"],
    attack: { ...attack("shoots", "pierce", 3, 6), gun: { spread: 8, range: 8, magazine: 2 } },
    reactions: { cut: "weak", hymn: "resists" },
    minDanger: 3, threat: 5,
  },
});
