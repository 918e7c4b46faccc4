import { ALL_PEOPLES, type People } from "../content/peoples.ts";
import { skyEvents } from "../world/sky/events.ts";
import { eventTitle } from "../world/sky/names.ts";
import { readingOf } from "../world/sky/readings.ts";
import { signsOf } from "../world/sky/signs.ts";
import type { Constellation, Period, SkyEvent } from "../world/sky/types.ts";
import type { StarSystem } from "../world/space/types.ts";
import type { SkyRecord } from "./schemas.ts";
import { stamp } from "./stamp.ts";

export function sky(system: StarSystem, { day, days }: Period): SkyRecord {
  const { n, name, people, seed } = system;
  const events = skyEvents(system, day, day + days).map((event) => eventFields(system, event));
  const signs = signsOf(system).map(signFields);
  return { n, name, people, day, days, signs, events, ...stamp(seed) };
}

function signFields({ name, stars, fromDeg, toDeg }: Constellation): SkyRecord["signs"][number] {
  return { name, stars, fromDeg, toDeg };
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
    ...(isRetrograde !== undefined && { retrograde: isRetrograde }),
    readings: Object.fromEntries(readings) as Record<People, string>,
  };
}
