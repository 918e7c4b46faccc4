import { ship } from "../../records/ship.ts";
import { tipOffDerelict } from "../../world/derelict/generate.ts";
import type { Source } from "../formats/printer.ts";
import type { Indices } from "../options.ts";
import { shipSheet } from "../text/ship.ts";

export function shipSource({ indices }: { indices: Indices }): Source {
  const { first, last, isRange } = indices;
  return {
    isSingle: !isRange,
    *records(seed) {
      for (let n = first; n <= last; n++) yield ship(seed, n);
    },
    *text(seed, setting) {
      for (let n = first; n <= last; n++) {
        yield* shipSheet(tipOffDerelict(seed, n), `wreck ${n} of seed ${seed}`, setting);
        if (setting.isBatch || isRange) yield [];
      }
    },
  };
}
