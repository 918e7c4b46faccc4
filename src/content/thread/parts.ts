import { namesOf, tableOf } from "../../core/tables.ts";

interface PartEntry {
  /** What it is, in a word or two. */
  name: string;
  /** What it may be called, in the middle of a sentence. */
  titles: readonly string[];
  about: string;
  /** Where its maker cut the next clue. */
  cut: string;
}

/** The six pieces of the Great Orrery. */
export const PARTS = tableOf<PartEntry>()({
  ring: {
    name: "ring of signs",
    titles: [
      "the Girdle",
      "the Ring of Houses",
      "the Long Horizon",
      "the Collar",
      "the Round Year",
    ],
    about: "A hoop as wide as your arms, ruled in degrees too fine to count.",
    cut: "round its inner edge",
  },
  wheels: {
    name: "train of wheels",
    titles: ["the Sisterhood", "the Argument", "the Patient Jaw", "the Mill", "the Reckoner"],
    about: "Three wheels in a cage. Breathe on one and the others turn.",
    cut: "along one spoke",
  },
  arms: {
    name: "planets' arms",
    titles: ["the Procession", "the Slow Hand", "the Spider", "the Thorn Tree", "the Candlestick"],
    about: "Rods on one collar, each with a world of polished stone at its end.",
    cut: "down the longest rod",
  },
  lamp: {
    name: "sun lamp",
    titles: ["the Yolk", "the Small Noon", "the Ember", "the Honey Lamp", "the Widow's Sun"],
    about: "A ball of amber glass, with no wick and no door. It is warm.",
    cut: "under its foot",
  },
  moons: {
    name: "moons",
    titles: ["the Rosary", "the Nursery", "the Mistletoe", "the Swarm", "the Retinue"],
    about: "A spray of pearls, on wires as thin as hair. They tremble when nothing else does.",
    cut: "in the lid of its box",
  },
  crank: {
    name: "crank",
    titles: ["the Key of Days", "the Elbow", "the Persuader", "the Dog's Leg", "the Tomorrow Key"],
    about: "Its bone grip is worn to the shape of one hand.",
    cut: "in the bone of the grip",
  },
});

export type Part = keyof typeof PARTS;
export const ALL_PARTS = namesOf(PARTS);
