/** What the screens and places of a voyage are slow to work out the first time. */

import { preparePictures } from "../art/flight/pictures.ts";
import { ALL_PEOPLES } from "../content/peoples.ts";
import type { Size } from "../core/geometry.ts";
import { forecastOf } from "../game/sky/forecast.ts";
import { prepareThread } from "../game/thread/state.ts";
import { surroundingsOf } from "../game/voyage/surroundings.ts";
import type { Voyage } from "../game/voyage/voyage.ts";
import { delvesIn } from "../world/delves/sites.ts";
import { prepareRuinsIn } from "../world/ruin/sites.ts";
import { prepareSkyEvents, skyEvents } from "../world/sky/events.ts";
import { observancesIn } from "../world/sky/observances.ts";
import { omensIn } from "../world/sky/omens.ts";
import { prepareReading } from "../world/sky/readings.ts";
import { systemOf } from "../world/space/system.ts";
import type { StarSystem } from "../world/space/types.ts";
import { prepareNextSteps } from "./next-steps.ts";
import { rehearseAlmanac } from "./scenes/almanac/ahead.ts";
import { prepareSystemMap } from "./scenes/maps/ahead.ts";
import { prepareStreets } from "./scenes/town/scenery.ts";

const DAYS_A_SLICE = 20;
/** As far as the almanac looks. */
const DAYS_AHEAD = 180;

/** Work ahead for a scene that they open from. Each part is kept by whatever makes it. */
export function* readAhead(voyage: Voyage, body?: Size): Iterable<unknown> {
  const { seed, day, visited, whereabouts } = voyage;
  const { system, place: here, locale } = surroundingsOf(voyage);
  if (whereabouts.isLanded && here.city) yield* prepareStreets(system, here, day);
  yield* prepareRuinsIn(system);
  yield delvesIn(seed, system.n);
  yield* prepareThread(voyage);
  yield* readSky(system, day);
  for (const n of visited) yield systemOf(seed, n);
  yield* preparePictures(locale);
  if (body) yield* prepareSystemMap(voyage, body);
  yield forecastOf(voyage, system);
  if (!body) return;
  yield* rehearseAlmanac(voyage, body);
  yield* prepareNextSteps(voyage, body);
}

function* readSky(system: StarSystem, today: number): Iterable<unknown> {
  // Observances and omens go by rounds, which overhang the days that are asked about.
  yield* prepareSkyEvents(system, today - DAYS_A_SLICE, today + DAYS_AHEAD + DAYS_A_SLICE);
  for (const day of slicesOf(today, DAYS_AHEAD)) {
    yield observancesIn(system, day, day + DAYS_A_SLICE);
    yield omensIn(system, day, day + DAYS_A_SLICE);
  }
  const [next] = skyEvents(system, today, today + DAYS_AHEAD);
  if (!next) return;
  for (const people of ALL_PEOPLES) yield* prepareReading(system, next, people);
}

/** The first day of each. */
function slicesOf(from: number, days: number): number[] {
  return Array.from({ length: days / DAYS_A_SLICE }, (_, index) => from + index * DAYS_A_SLICE);
}
