import type { Seed } from "../../core/seed.ts";
import { system } from "../../records/system.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import { systemOf } from "../../world/space/system.ts";
import { UsageError } from "../errors.ts";
import type { Source } from "../formats/printer.ts";
import type { Indices } from "../options.ts";

export function systemSource({ indices, day }: { indices: Indices; day: number }): Source {
  return {
    isSingle: !indices.isRange,
    *records(seed) {
      for (const n of systemNumbers(seed, indices)) yield system(seed, n, day);
    },
    async loadText() {
      const { systemSheet } = await import("../text/system.ts");
      return function* (seed, setting) {
        for (const n of systemNumbers(seed, indices)) {
          yield* systemSheet(systemOf(seed, n), day, setting);
          if (setting.isBatch || indices.isRange) yield [];
        }
      };
    },
  };
}

/** A range that runs off the end is refused whole, before any of it is printed. */
export function systemNumbers(seed: Seed, { first, last }: Indices): number[] {
  const { systems } = galaxyOf(seed);
  if (last > systems.length) {
    throw new UsageError(
      `seed ${seed} has no system ${last}; its systems run from 1 to ${systems.length}`,
    );
  }
  return systems.slice(first - 1, last).map(({ n }) => n);
}
