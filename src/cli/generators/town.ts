import type { Seed } from "../../core/seed.ts";
import { counted } from "../../core/words.ts";
import { type TownQuery, town } from "../../records/town.ts";
import { placeIn, systemOf } from "../../world/space/system.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import type { Source } from "../formats/printer.ts";
import type { Indices } from "../options.ts";
import { tell } from "../output.ts";
import { noCityError } from "./no-city.ts";
import { systemNumbers } from "./system.ts";

interface TownCall extends TownQuery {
  indices: Indices;
  place: string | undefined;
}

/**
 * Many systems have no city, so a list leaves those out. It is a wrong call only if that leaves
 * nothing at all, and then the error is the first system's.
 */
export function townSource({ indices, place: typed, ...query }: TownCall): Source {
  let firstWithout: StarSystem | undefined;
  let leftOut = 0;
  let found = 0;

  function* cities(seed: Seed): Iterable<[StarSystem, Place]> {
    for (const n of systemNumbers(seed, indices)) {
      const system = systemOf(seed, n);
      const place = placeIn(system, typed?.trim().toLowerCase() ?? system.capital ?? "");
      if (place?.city) {
        found++;
        yield [system, place];
      } else {
        leftOut++;
        firstWithout ??= system;
      }
    }
  }

  return {
    isSingle: !indices.isRange,
    *records(seed) {
      for (const [system, place] of cities(seed)) yield town(system, place, query);
    },
    async loadText() {
      const { townSheet } = await import("../text/town.ts");
      return function* (seed, setting) {
        for (const [system, place] of cities(seed)) {
          yield* townSheet(system, place, query, setting);
          if (setting.isBatch || indices.isRange) yield [];
        }
      };
    },
    async finish() {
      if (!firstWithout) return;
      if (found === 0) throw noCityError(firstWithout, typed);
      const lack = typed === undefined ? "no city" : "no city at that place";
      if (process.stderr.isTTY) await tell(`left out ${counted(leftOut, "system")} with ${lack}`);
    },
  };
}
