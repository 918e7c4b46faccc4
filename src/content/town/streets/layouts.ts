import type { Range, Weights } from "../../../core/dice.ts";
import type { BuildingKind } from "../buildings.ts";
import type { QuarterKind } from "../quarters.ts";
import type { StreetKind } from "./tiles.ts";

/** How a quarter is laid out. */
export interface Layout {
  /** What its streets are, and half their width in columns. */
  street: StreetKind;
  halfWidth: number;
  /** A block of more cells than this has a street cut through it. */
  block: number;
  /** Added to its people's share of streets that run true. */
  order: number;
  /** Added to its world's share of blocks left as parks. */
  parks: number;
  /** Whether each building stands in its own garden. */
  isDetached?: boolean;
  buildings: Weights<BuildingKind>;
  /** What goes up where nothing larger fits. */
  infill?: BuildingKind;
  /** What stands about in its yards, and on what share of them. */
  clutter: StreetKind;
  untidiness: number;
  barred: number;
}

const ORDINARY = {
  street: "street",
  halfWidth: 1.6,
  block: 380,
  order: 0,
  parks: 0,
  infill: "house",
  clutter: "shrub",
  untidiness: 0.04,
  barred: 0.16,
} as const;

export const LAYOUTS: Record<QuarterKind, Layout> = {
  market: {
    ...ORDINARY,
    buildings: { house: 8, bakery: 1, workshop: 1, warehouse: 1 },
    clutter: "crates",
    barred: 0.1,
  },
  homes: {
    ...ORDINARY,
    buildings: { house: 24, bakery: 1, tenement: 2, shrine: 0.5, bathhouse: 0.4 },
  },
  poor: {
    ...ORDINARY,
    street: "alley",
    halfWidth: 1.15,
    block: 230,
    order: -0.15,
    buildings: { tenement: 5, house: 3, workshop: 0.4 },
    clutter: "crates",
    barred: 0.22,
  },
  works: {
    ...ORDINARY,
    halfWidth: 2,
    block: 520,
    order: 0.3,
    buildings: { workshop: 3, warehouse: 2 },
    infill: "workshop",
    clutter: "crates",
    untidiness: 0.2,
  },
  rise: {
    ...ORDINARY,
    halfWidth: 2.9,
    block: 620,
    order: 0.3,
    isDetached: true,
    buildings: { mansion: 1 },
    untidiness: 0.08,
    barred: 0.25,
  },
  temple: {
    ...ORDINARY,
    order: 0.1,
    buildings: { shrine: 4, house: 4, bathhouse: 0.3 },
    clutter: "statue",
    untidiness: 0.025,
    barred: 0.06,
  },
  gardens: {
    ...ORDINARY,
    street: "path",
    halfWidth: 1.3,
    block: 720,
    order: -1,
    parks: 0.6,
    isDetached: true,
    buildings: { house: 3, glasshouse: 1, mansion: 1 },
  },
};

/** Beyond one of each, what a large city's other quarters are likely to be. */
export const MORE_QUARTERS: Weights<QuarterKind> = { homes: 4, poor: 4, works: 2, gardens: 1 };

const sized = (narrowest: number, widest: number, least: number, most: number) => ({
  width: { min: narrowest, max: widest },
  height: { min: least, max: most },
});

/** The size of each roof, in cells. A shop's is at least four wider than its sign. */
export const FOOTPRINTS: Record<BuildingKind, { width: Range; height: Range }> = {
  broker: sized(9, 11, 4, 4),
  doctor: sized(10, 10, 4, 4),
  scholar: sized(11, 11, 4, 4),
  tavern: sized(10, 12, 4, 4),
  shipyard: sized(14, 16, 5, 5),
  armourer: sized(10, 10, 4, 4),
  palace: sized(22, 28, 8, 9),
  temple: sized(16, 18, 7, 8),
  house: sized(5, 7, 3, 4),
  mansion: sized(9, 12, 4, 5),
  tenement: sized(6, 9, 3, 5),
  workshop: sized(6, 9, 3, 4),
  warehouse: sized(10, 14, 4, 5),
  shrine: sized(5, 5, 3, 4),
  bathhouse: sized(9, 11, 4, 5),
  barracks: sized(10, 12, 4, 4),
  bakery: sized(6, 8, 3, 4),
  glasshouse: sized(8, 10, 3, 4),
};
