import type { Seed } from "../../core/seed.ts";
import { sky } from "../../records/sky.ts";
import type { Period } from "../../world/sky/types.ts";
import { systemOf } from "../../world/space/system.ts";
import type { Indices } from "../number-options.ts";
import type { Source } from "../source.ts";
import { systemNumbers } from "./system.ts";

type SkyPart = ReturnType<typeof skyPart>;

interface SkyQuery extends Period {
  indices: Indices;
}

export function skySource({ indices, ...period }: SkyQuery): Source<SkyPart> {
  return {
    isSingle: !indices.isRange,
    parts: (seed) => systemNumbers(seed, indices).map((n) => skyPart(seed, n, period)),
    async loadText() {
      const { skySheet } = await import("../text/sky.ts");
      return (part, style) => skySheet(part.subject().system, period, style);
    },
  };
}

function skyPart(seed: Seed, n: number, period: Period) {
  return {
    seed,
    n,
    caption: `the sky of system ${n} of seed ${seed}, from day ${period.day}`,
    records: () => [sky(systemOf(seed, n), period)],
    subject: () => ({ kind: "sky" as const, system: systemOf(seed, n), ...period }),
  };
}
