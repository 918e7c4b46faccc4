import { ALL_PEOPLES, type People } from "../content/peoples.ts";
import { skyEvents } from "../world/sky/events.ts";
import { eventTitle } from "../world/sky/names.ts";
import { readingOf } from "../world/sky/readings.ts";
import { signsOf } from "../world/sky/signs.ts";
import type { Period, SkyEvent } from "../world/sky/types.ts";
import type { StarSystem } from "../world/space/types.ts";
import type { SkyRecord } from "./schemas.ts";
import { stamp } from "./stamp.ts";

export function sky(system: StarSystem, { day, days }: Period): SkyRecord {
  const { n, name, people, seed } = system;
  const events = skyEvents(system, day, day + days).map((event) => eventFields(system, event));
  return { n, name, people, day, days, signs: signsOf(system), events, ...stamp(seed) };
}

function eventFields(system: StarSystem, event: SkyEvent): SkyRecord["events"][number] {
  const { id, day, type, seenFrom, bodies, separationDeg, sign, isRetrograde } = event;
  const readings = ALL_PEOPLES.map((people) => [people, readingOf(system, event, people)]);
  return {
    id,
    day,
    type,
    title: eventTitle(system, event),
    seenFrom,
    bodies,
    ...(separationDeg !== undefined && { separationDeg }),
    sign,
    ...(isRetrograde !== undefined && { isRetrograde }),
    readings: Object.fromEntries(readings) as Record<People, string>,
  };
}
