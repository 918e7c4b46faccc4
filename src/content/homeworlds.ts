import type { Weights } from "../core/dice.ts";
import type { ClimateKind } from "./climates.ts";
import type { People } from "./peoples.ts";

interface Homeworld {
  climate: ClimateKind;
  celsius: { min: number; max: number };
  /** The climates that they build their other capitals in. All are breathable. */
  colonies: Weights<ClimateKind>;
}

export const HOMEWORLDS: Readonly<Record<People, Homeworld>> = {
  qaari: {
    climate: "dunes",
    celsius: { min: 24, max: 33 },
    colonies: { dunes: 6, lichen: 2, seas: 2, rainforest: 2, snowfields: 2, ashlands: 1 },
  },
  cant: {
    climate: "ashlands",
    celsius: { min: 40, max: 45 },
    colonies: { ashlands: 6, snowfields: 3, lichen: 2, dunes: 2, rainforest: 2, seas: 1 },
  },
  "high-house": {
    climate: "seas",
    celsius: { min: 15, max: 22 },
    colonies: { seas: 5, rainforest: 5, snowfields: 2, dunes: 1, lichen: 1, ashlands: 1 },
  },
  drift: {
    climate: "lichen",
    celsius: { min: 6, max: 16 },
    colonies: { lichen: 4, snowfields: 3, rainforest: 3, seas: 2, dunes: 2, ashlands: 1 },
  },
};
