import type { Seed } from "../../core/seed.ts";
import { systemForPlayers } from "../../records/players.ts";
import { system } from "../../records/system.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import { systemOf } from "../../world/space/system.ts";
import { UsageError } from "../errors.ts";
import type { Indices } from "../number-options.ts";
import type { Source, Style } from "../source.ts";

type SystemPart = ReturnType<typeof systemPart>;

interface SystemQuery {
  indices: Indices;
  day: number;
}

export function systemSource({ indices, day }: SystemQuery): Source<SystemPart> {
  return {
    isSingle: !indices.isRange,
    parts: (seed) => systemNumbers(seed, indices).map((n) => systemPart(seed, n, day)),
    async loadText() {
      const { systemSheet } = await import("../text/system.ts");
      return (part, style) => systemSheet(part.subject().system, day, style);
    },
  };
}

function systemPart(seed: Seed, n: number, day: number) {
  return {
    seed,
    n,
    caption: `system ${n} of seed ${seed}, on day ${day}`,
    records: ({ isForPlayers }: Style) => {
      const record = system(systemOf(seed, n), day);
      return [isForPlayers ? systemForPlayers(record) : record];
    },
    subject: () => ({ kind: "system" as const, system: systemOf(seed, n), day }),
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
