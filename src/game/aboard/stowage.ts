/** Where the things that you have gathered are kept aboard. */
import { BIN_SLOTS, BIN_WIDTH } from "../../content/dart/plan.ts";
import { ALL_ORES, type Ore } from "../../content/ores.ts";
import type { Point } from "../../core/geometry.ts";
import { sumOf } from "../../core/numbers.ts";
import type { Artifact, Stack } from "../../world/gear/item.ts";
import { holdTons, type Ship } from "../voyage/ship.ts";

export const BIN_TONS = 5;

export interface Load {
  ore: Ore;
  tons: number;
}

export interface Bin extends Point {
  loads: Load[];
}

/** The bins that are fitted. The dearest ore comes first, and ores share only if they have to. */
export function binsOf(ship: Ship): Bin[] {
  const slots = BIN_SLOTS.slice(0, holdTons(ship) / BIN_TONS);
  const bins = slots.map((slot): Bin => ({ ...slot, loads: [] }));
  const loads = ALL_ORES.toReversed().map((ore) => ({ ore, tons: ship.ore[ore] ?? 0 }));
  const leftOver = loads.map((load) =>
    pour(
      load,
      bins.filter((bin) => bin.loads.length === 0),
    ),
  );
  for (const load of leftOver) pour(load, bins);
  return bins;
}

/** Tops up each bin in turn, and returns what wouldn't go in. */
function pour({ ore, tons }: Load, bins: readonly Bin[]): Load {
  let left = tons;
  for (const bin of bins) {
    const poured = Math.min(left, BIN_TONS - tonsIn(bin));
    if (poured > 0) bin.loads.push({ ore, tons: poured });
    left -= poured;
  }
  return { ore, tons: left };
}

export function tonsIn(bin: Bin): number {
  return sumOf(bin.loads, (load) => load.tons);
}

/** The bin that a cell is part of, or one of the sides of. */
export function binAt(bins: readonly Bin[], { x, y }: Point): Bin | undefined {
  return bins.findLast((bin) => bin.y === y && x >= bin.x - 1 && x <= bin.x + BIN_WIDTH);
}

export function artifactsIn(stacks: readonly Stack[]): Artifact[] {
  return stacks.flatMap(({ item }) => (item.category === "artifact" ? [item] : []));
}
