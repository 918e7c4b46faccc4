import type { Weights } from "../core/dice.ts";
import type { Environment } from "./dungeons.ts";
import type { Ground } from "./terrains.ts";

/** What lies under each kind of ground. */
export const ENVIRONMENTS_UNDER: Record<Ground, Weights<Environment>> = {
  desert: { desert: 4, temple: 1 },
  ice: { mountain: 5, underwater: 1 },
  ocean: { underwater: 1 },
  jungle: { forest: 1 },
  barren: { temple: 3, mountain: 1, desert: 1 },
  forge: { ember: 1 },
};

/** What you see of a ruin from where you land. */
export const APPROACHES: Record<Environment, string> = {
  desert: "The wind has dug a doorway out of the dunes.",
  forest: "Roots have prised a gate apart, and green light shows inside.",
  underwater: "A tower stands out of the water, with a stair going down inside it.",
  temple: "A marble porch faces the sunrise, with no road leading to it.",
  mountain: "Cut steps go down into the rock, furred with frost.",
  ember: "A basalt arch breathes hot air, and glows from below.",
};
