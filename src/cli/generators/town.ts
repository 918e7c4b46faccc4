import type { Seed } from "../../core/seed.ts";
import { counted } from "../../core/words.ts";
import { type TownQuery, town } from "../../records/town.ts";
import { placeIn, systemOf } from "../../world/space/system.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { townOf } from "../../world/town/town.ts";
import { weatherOf } from "../../world/town/weather.ts";
import type { Indices } from "../number-options.ts";
import { isTerminal } from "../output/descriptors.ts";
import { tell } from "../output.ts";
import type { Source } from "../source.ts";
import { noCityError } from "./no-city.ts";
import { systemNumbers } from "./system.ts";

interface TownCall extends TownQuery {
  indices: Indices;
  place: string | undefined;
}

type TownPart = ReturnType<typeof townPart>;

/**
 * Many systems have no city, so a list leaves those out. It is a wrong call only if that leaves
 * nothing at all, and then the error is the first system's.
 */
export function townSource({ indices, place: typed, ...query }: TownCall): Source<TownPart> {
  let firstWithout: StarSystem | undefined;
  let leftOut = 0;
  let found = 0;

  function* parts(seed: Seed): Iterable<TownPart> {
    for (const n of systemNumbers(seed, indices)) {
      const system = systemOf(seed, n);
      const place = placeIn(system, typed?.trim().toLowerCase() ?? system.capital ?? "");
      if (place?.city) {
        found++;
        yield townPart(system, place, query);
      } else {
        leftOut++;
        firstWithout ??= system;
      }
    }
  }

  return {
    isSingle: !indices.isRange,
    parts,
    async loadText() {
      const { townSheet } = await import("../text/town.ts");
      return ({ system, place }, style) => townSheet(system, place, query, style);
    },
    async finish() {
      if (!firstWithout) return;
      if (found === 0) throw noCityError(firstWithout, typed);
      const lack = typed === undefined ? "no city" : "no city at that place";
      if (isTerminal("stderr")) await tell(`left out ${counted(leftOut, "system")} with ${lack}`);
    },
  };
}

function townPart(system: StarSystem, place: Place, query: TownQuery) {
  const { seed, n } = system;
  return {
    seed,
    n,
    system,
    place,
    caption: `${place.id} in system ${n} of seed ${seed}, on day ${query.day}`,
    records: () => [town(system, place, query)],
    subject: () => ({
      kind: "town" as const,
      town: townOf(system, place),
      weather: weatherOf(system, place, query.day),
    }),
  };
}
