import { ship } from "../../records/ship.ts";
import { tipOffDerelict } from "../../world/derelict/generate.ts";
import { UsageError } from "../errors.ts";
import type { Source } from "../formats/printer.ts";
import type { Indices } from "../options.ts";
import { wreckSource } from "./wreck.ts";

const FIRST: Indices = { first: 1, last: 1, isRange: false };

interface ShipQuery {
  indices: Indices | undefined;
  wreck: string | undefined;
}

export function shipSource({ indices, wreck }: ShipQuery): Source {
  if (wreck === undefined) return tipOffSource(indices ?? FIRST);
  if (indices) throw new UsageError("give -n or --wreck, not both; a wreck's id names its system");
  return wreckSource(wreck);
}

function tipOffSource({ first, last, isRange }: Indices): Source {
  return {
    isSingle: !isRange,
    *records(seed) {
      for (let n = first; n <= last; n++) yield ship(seed, n);
    },
    async loadText() {
      const { shipSheet } = await import("../text/ship.ts");
      return function* (seed, setting) {
        for (let n = first; n <= last; n++) {
          yield* shipSheet(tipOffDerelict(seed, n), `wreck ${n} of seed ${seed}`, setting);
          if (setting.isBatch || isRange) yield [];
        }
      };
    },
  };
}
