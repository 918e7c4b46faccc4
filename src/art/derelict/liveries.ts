import type { People } from "../../content/peoples.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { wrapIndex } from "../../core/numbers.ts";
import { chosen, speckle } from "../noise.ts";

/** A pixel of plating: how far along the ship, out from the keel and in from its plate's edge. */
export interface Spot {
  along: number;
  out: number;
  /** -1 to port, 1 to starboard. */
  side: number;
  depth: number;
}

/** How a people builds and paints its ships. */
export interface Livery {
  /** The starlight on an edge. */
  gleam: Colour;
  glass: Colour;
  plating(spot: Spot): Colour;
  stripe(spot: Spot): Colour;
}

const DRIFT_PATCHES = [0x2c3a38, 0x34403a, 0x28343e, 0x43392e, 0x2c3a38, 0x3a4446, 0x303c2c];

export const LIVERIES: Record<People, Livery> = {
  /** Sandstone, bordered and inlaid with turquoise lozenges. */
  qaari: {
    gleam: 0xd8c8a0,
    glass: 0x1c6870,
    plating: ({ along, out, depth }) => {
      if (depth === 2) return 0x2c5854;
      const isLozenge = Math.abs(wrapIndex(along, 12) - 6) + Math.abs(wrapIndex(out, 14) - 7) === 5;
      return isLozenge && depth > 4 ? 0x38504a : 0x4a4032;
    },
    stripe: () => 0x268478,
  },
  /** Sooty iron, ribbed like a boiler, and barred in furnace orange. */
  cant: {
    gleam: 0xb89888,
    glass: 0x8c4c1c,
    plating: ({ along, out }) => {
      const rib = wrapIndex(along, 6);
      if (rib === 0) return out % 3 === 0 ? 0x584440 : 0x443636;
      return rib === 1 ? 0x282022 : 0x3a2e30;
    },
    stripe: ({ along, out }) => (wrapIndex(along + out, 4) < 2 ? 0xa04c20 : 0x582c1c),
  },
  /** Violet enamel, with a gold line round every edge. */
  "high-house": {
    gleam: 0xb8b0f0,
    glass: 0x485ca8,
    plating: ({ along, out, depth }) => {
      const enamel = scale(0x322e58, wrapIndex(along + 2 * out, 24) < 12 ? 1 : 0.88);
      return depth === 3 ? mix(enamel, 0xc8a050, 0.32) : enamel;
    },
    stripe: () => 0x9c8044,
  },
  /** Plates off a dozen other ships, and a stripe that has mostly flaked away. */
  drift: {
    gleam: 0xa0c0b8,
    glass: 0x28507c,
    plating: ({ along, out, side }) => {
      const course = Math.floor(out / 4) * side;
      const patch = speckle(Math.floor((along + course * 3) / 7), course);
      return chosen(DRIFT_PATCHES, patch);
    },
    stripe: ({ along, out, side }) => (speckle(along, out * side) < 0.2 ? 0x48582c : 0x708830),
  },
};
