/** What each people sees in a handful of stars, by the shape that they make. */
import type { People } from "../peoples.ts";

/**
 * A line is nearly straight, a hook has one sharp bend, a bow curves one way, a zigzag turns both
 * ways, and a ring comes back to near where it began.
 */
export type Shape = "line" | "hook" | "bow" | "zigzag" | "ring";

export const FIGURES: Record<People, Record<Shape, readonly string[]>> = {
  qaari: {
    line: [
      "Well-Rope",
      "Spear",
      "Caravan",
      "Plumb Line",
      "Tent Pole",
      "Reed",
      "Long Thirst",
      "Measuring Rod",
    ],
    hook: ["Ladle", "Scorpion", "Crook", "Sickle", "Well-Sweep", "Jerboa", "Ibis", "Date Knife"],
    bow: ["Dune", "Oryx", "Saddle", "Bowl", "Yoke", "Palm Frond", "Tent", "Falcon"],
    zigzag: [
      "Sidewinder",
      "Dry River",
      "Mirage",
      "Lizard",
      "Stair-Well",
      "Locust",
      "Torn Veil",
      "Goat Track",
    ],
    ring: ["Cistern", "Waterskin", "Oasis", "Gourd", "Sieve", "Tortoise", "Open Hand", "Drum"],
  },
  cant: {
    line: ["Poker", "Piston", "Chimney", "Organ Pipe", "Taper", "Ingot", "Held Note", "Ramrod"],
    hook: ["Hammer", "Tongs", "Crank", "Shovel", "Snuffer", "Stoker", "Chain Hook", "Spout"],
    bow: ["Anvil", "Bellows", "Crucible", "Fire Arch", "Lyre", "Leaf Spring", "Cantor", "Cowl"],
    zigzag: ["Spark", "Saw", "Flue", "Salamander", "Cracked Mould", "Ratchet", "Descant", "Flame"],
    ring: ["Flywheel", "Bell", "Censer", "Kiln", "Rivet", "Choir", "Boiler", "Ember"],
  },
  "high-house": {
    line: ["Rapier", "Sceptre", "Lance", "Procession", "Quill", "Mast", "Lineage", "Pike"],
    hook: ["Swan", "Heron", "Key", "Gauntlet", "Pistol", "Seahorse", "Crozier", "Spur"],
    bow: ["Fan", "Chalice", "Harp", "Greyhound", "Barge", "Curtsey", "Dolphin", "Diadem"],
    zigzag: ["Pennant", "Pavane", "Wyvern", "Back Stair", "Ribbon", "Signature", "Eel", "Riposte"],
    ring: ["Signet", "Wreath", "Mirror", "Shield", "Pearl", "Mask", "Locket", "Dowager"],
  },
  drift: {
    line: ["Towline", "Strut", "Aerial", "Queue", "Long Haul", "Dipstick", "Keel", "Bunk"],
    hook: [
      "Grapnel",
      "Crowbar",
      "Spanner",
      "Boot",
      "Tin Opener",
      "Ship's Cat",
      "Thumb",
      "Boathook",
    ],
    bow: ["Hammock", "Dent", "Visor", "Sling", "Spoon", "Rib", "Magnet", "Skiff"],
    zigzag: ["Weld", "Stitch", "Loose Wire", "Rat", "Leak", "Short Cut", "Bad Landing", "Zip"],
    ring: ["Hatch", "Patch", "Kettle", "Washer", "Helmet", "Knot", "Last Biscuit", "Porthole"],
  },
};
