import { knownSpot, riddledSign } from "../../../game/thread/known.ts";
import type { MarkSource } from "../maps/mark.ts";
import { advice, ORRERY_SIGN } from "./words.ts";

/** Where the Great Orrery leads next, once you know; until then, the stars that its clue chooses among. */
export const ORRERY_MARKS: MarkSource = {
  sign: ORRERY_SIGN,
  meaning: "Orrery",
  read(voyage) {
    const spot = knownSpot(voyage);
    const sign = spot ? undefined : riddledSign(voyage);
    if (sign) {
      const text = `A star of ${sign.name}, which the Orrery's clue names.`;
      return ({ system, place }) =>
        place === undefined && sign.stars.includes(system) ? text : undefined;
    }
    const text = spot && advice(voyage);
    return ({ system, place }) =>
      system === spot?.system && (place === undefined || place === spot.place) ? text : undefined;
  },
};
