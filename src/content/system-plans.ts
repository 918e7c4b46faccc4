import type { Range, Weights } from "../core/dice.ts";
import type { StarClass } from "./stars.ts";
import type { SystemKind } from "./systems.ts";

/** How a kind of system is made. */
export interface SystemPlan {
  stars: Weights<StarClass>;
  /** Planets inside the one that the rest are spaced from, and planets beyond the belt. */
  inner: Range;
  outer: Range;
  /** Where that one lies if no one lives on it, in AU from a star as bright as the Sun. */
  anchorAu: Range;
  /** How many times wider each orbit is than the last. */
  spacing: Range;
  /** The share of the room between its neighbours that the belt fills. */
  beltFill: Range;
  /** The chance that a system with people has a capital; if not, they live on stations. */
  capitalChance: number;
  capitalPeople: Range;
  /** The chance that one with no capital has a living world all the same, with nobody on it. */
  wildChance: number;
  /** Towns besides the capital. */
  towns: Range;
  stations: Range;
  stationPeople: Range;
  /** Wrecks that start to call in ten days, on average. */
  wrecks: number;
  /** Added to its wrecks' danger. */
  peril: number;
}

const between = (min: number, max: number): Range => ({ min, max });

const USUAL: SystemPlan = {
  stars: { M: 3, K: 4, G: 3, F: 2, A: 1 },
  inner: between(0, 2),
  outer: between(1, 3),
  anchorAu: between(0.6, 1.5),
  spacing: between(1.5, 2.1),
  beltFill: between(0.25, 0.45),
  capitalChance: 0,
  capitalPeople: between(2000, 90_000),
  wildChance: 0,
  towns: between(0, 0),
  stations: between(1, 1),
  stationPeople: between(30, 400),
  wrecks: 0.65,
  peril: 0,
};

export const SYSTEM_PLANS: Readonly<Record<SystemKind, SystemPlan>> = {
  seat: {
    ...USUAL,
    stars: { G: 3, F: 1 },
    inner: between(1, 2),
    outer: between(2, 3),
    capitalChance: 1,
    capitalPeople: between(1.5e9, 9e9),
    towns: between(2, 4),
    stations: between(3, 4),
    stationPeople: between(12_000, 90_000),
    peril: -0.3,
  },
  settled: {
    ...USUAL,
    stars: { M: 1, K: 4, G: 5, F: 2 },
    inner: between(1, 3),
    outer: between(2, 3),
    capitalChance: 1,
    capitalPeople: between(400_000, 9e8),
    towns: between(1, 3),
    stations: between(1, 2),
    stationPeople: between(600, 9000),
  },
  frontier: { ...USUAL, capitalChance: 0.55, wildChance: 0.6, peril: 0.2 },
  desolate: {
    ...USUAL,
    stars: { M: 12, K: 3, G: 1, F: 1, A: 2 },
    outer: between(0, 3),
    stations: between(0, 0),
    peril: 1,
  },
  "rubble-field": {
    ...USUAL,
    stars: { M: 2, K: 3, G: 2, F: 3, A: 3 },
    inner: between(0, 1),
    outer: between(0, 1),
    anchorAu: between(1.8, 2.4),
    spacing: between(2.2, 2.8),
    beltFill: between(0.85, 0.95),
    stations: between(2, 2),
    stationPeople: between(200, 3000),
    peril: 0.2,
  },
  graveyard: {
    ...USUAL,
    wildChance: 0.8,
    stationPeople: between(12, 150),
    wrecks: 2.1,
    peril: 1.3,
  },
};
