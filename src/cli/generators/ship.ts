import { ship } from "../../records/ship.ts";
import { tipOffDerelict } from "../../world/derelict/generate.ts";
import { UsageError } from "../errors.ts";
import { FIRST_ALONE, type Indices } from "../number-options.ts";
import type { Source } from "../source.ts";
import { loadShipText, type ShipPart, shipRecords } from "./ship-part.ts";

interface ShipQuery {
  indices: Indices | undefined;
  wreck: string | undefined;
}

export async function shipSource({ indices, wreck }: ShipQuery): Promise<Source<ShipPart>> {
  if (wreck === undefined) return tipOffSource(indices ?? FIRST_ALONE);
  if (indices) throw new UsageError("give -n or --wreck, not both; a wreck's id names its system");
  // Only a beacon's wreck needs the galaxy's code.
  return (await import("./wreck.ts")).wreckSource(wreck);
}

function tipOffSource({ first, last, isRange }: Indices): Source<ShipPart> {
  return {
    isSingle: !isRange,
    *parts(seed) {
      for (let n = first; n <= last; n++) {
        yield {
          seed,
          n,
          caption: `wreck ${n} of seed ${seed}`,
          records: (style) => shipRecords(ship(seed, n), style),
          subject: () => ({ kind: "ship", derelict: tipOffDerelict(seed, n) }),
        };
      }
    },
    loadText: loadShipText,
  };
}
