/** A system's almanac: its figures, the stars that make them, and the events with their readings. */
import { EVENT_COLOURS } from "../../art/event-colours.ts";
import { paintSignPlan } from "../../art/maps/sign-plan.ts";
import { THEME } from "../../art/theme.ts";
import { PEOPLES } from "../../content/peoples.ts";
import { type Line, span } from "../../core/spans.ts";
import { capitalised, counted } from "../../core/words.ts";
import { skyEvents } from "../../world/sky/events.ts";
import { eventTitle } from "../../world/sky/names.ts";
import { readingOf } from "../../world/sky/readings.ts";
import { signsOf } from "../../world/sky/signs.ts";
import type { Constellation, Period, SkyEvent } from "../../world/sky/types.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import { knownPlace } from "../../world/space/system.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import type { Style } from "../source.ts";
import { DOT, hanging, headline, indented, plain, section } from "./page.ts";
import { pictureLines } from "./picture.ts";

const SIGN_WIDTH = 18;
const ARC_WIDTH = 12;
const DAY_DECIMALS = 2;

export function* skySheet(system: StarSystem, period: Period, style: Style): Iterable<Line> {
  const { name, n, seed, people } = system;
  const { day, days } = period;
  const signs = signsOf(system);
  const events = skyEvents(system, day, day + days);
  const source = `system ${n} of seed ${seed}, from day ${day}`;
  yield headline(`The sky of ${name}`, source);
  yield [
    span(counted(signs.length, `${PEOPLES[people].name} sign`), PEOPLES[people].colour),
    DOT,
    ...plain(`${counted(events.length, "event")} in ${days} ${days === 1 ? "day" : "days"}`),
  ];
  yield* pictureLines(paintSignPlan(system), style);
  const signLines = signs.flatMap((sign) => signEntry(system, sign));
  yield* section("Signs", "their bearings in degrees, and the systems that make them", signLines);
  const note = events.length > 0 ? "by day, each as it is read where it is seen" : "none";
  const dayWidth = (day + days).toFixed(DAY_DECIMALS).length;
  yield* section("Events", note, []);
  for (const [at, event] of events.entries()) {
    if (at > 0) yield [];
    yield* indented(eventEntry(system, event, dayWidth));
  }
}

function signEntry(system: StarSystem, { name, stars, fromDeg, toDeg }: Constellation): Line[] {
  const { systems } = galaxyOf(system.seed);
  const arc = [fromDeg, toDeg].map((degrees) => degrees.toFixed(0).padStart(3)).join(" to ");
  const lead = [span(name.padEnd(SIGN_WIDTH), THEME.bright), span(arc, THEME.label)];
  const names = stars.map((n) => systems[n - 1]?.name).join(", ");
  return hanging(lead, SIGN_WIDTH + ARC_WIDTH, plain(names));
}

function* eventEntry(system: StarSystem, event: SkyEvent, dayWidth: number): Iterable<Line> {
  const indent = dayWidth + 2;
  const place = knownPlace(system, event.seenFrom);
  const people = place.people ?? system.people;
  const day = plain(event.day.toFixed(DAY_DECIMALS).padStart(dayWidth));
  yield* hanging(day, indent, [span(capitalised(eventTitle(system, event)), THEME.bright)]);
  yield* hanging([], indent, particulars(event, place));
  yield* hanging([], indent, [
    span(`${PEOPLES[people].name}: `, PEOPLES[people].colour),
    ...plain(readingOf(system, event, people)),
  ]);
}

function particulars({ type, separationDeg = 0, isRetrograde }: SkyEvent, place: Place): Line {
  const arc = type === "alignment" ? ` within ${separationDeg.toFixed(1)} degrees` : "";
  return [
    span(`${isRetrograde ? "retrograde " : ""}${type}`, EVENT_COLOURS[type]),
    span(`${arc}, seen from ${place.name} (${place.id})`, THEME.label),
  ];
}
