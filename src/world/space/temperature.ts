import { cos, RADIANS_PER_DEGREE } from "../../core/maths.ts";
import { meanAnomalyOn } from "./orbit.ts";
import { solarOrbitOf } from "./positions.ts";
import type { Place, StarSystem } from "./types.ts";

/** In °C. Over a year it averages the survey's temperature and spans just its swing. */
export function temperatureOn(system: StarSystem, place: Place, day: number): number | null {
  const { temperatureC, swingC } = place.survey;
  if (temperatureC === null) return null;
  const year = solarOrbitOf(system, place);
  const sinceMidsummer = meanAnomalyOn(year, day) - (place.world?.midsummerDeg ?? 0);
  return temperatureC + ((swingC ?? 0) / 2) * cos(sinceMidsummer * RADIANS_PER_DEGREE);
}
