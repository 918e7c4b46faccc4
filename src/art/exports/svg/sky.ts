/** A system's almanac: its zodiac, and a list of the events marked on it. */
import { PEOPLES } from "../../../content/peoples.ts";
import { capitalised, counted, grouped } from "../../../core/words.ts";
import { skyEvents } from "../../../world/sky/events.ts";
import { eventTitle } from "../../../world/sky/names.ts";
import { signsOf } from "../../../world/sky/signs.ts";
import { type Period, SKY_EVENT_TYPES, type SkyEvent } from "../../../world/sky/types.ts";
import { placeIn } from "../../../world/space/system.ts";
import type { StarSystem } from "../../../world/space/types.ts";
import { THEME } from "../../theme.ts";
import type { ExportOptions } from "../subject.ts";
import { eventSign } from "./charts/event-signs.ts";
import { nightSky, scaleFor } from "./charts/shapes.ts";
import { drawZodiac, WHEEL_SIDE } from "./charts/zodiac.ts";
import { fitted, type Lettering, label } from "./lettering.ts";
import { pageOf } from "./page.ts";
import { placed } from "./paints.ts";

/** More than these would crowd the wheel. */
const MOST_EVENTS = 60;
const LIST = { width: 640, top: 26, row: 18 };
const COLUMNS = { number: 34, sign: 50, day: 124, title: 136, place: 500 };
const WORDS: Lettering = { size: 12, colour: THEME.text, anchor: "start" };
const NOTE: Lettering = { ...WORDS, colour: THEME.label };
const KEY = SKY_EVENT_TYPES.map((type) => ({ symbol: eventSign(type), label: type }));

export function skySvg(system: StarSystem, period: Period, options: ExportOptions): string {
  const { day, days } = period;
  const all = skyEvents(system, day, day + days);
  const events = all.slice(0, MOST_EVENTS);
  const leftOut = all.length - events.length;
  const shown = { day, days: leftOut > 0 ? Math.ceil((events.at(-1)?.day ?? day) - day) : days };
  const height = Math.max(WHEEL_SIDE, rowAt(events.length + 2));
  const draw = () =>
    nightSky({ width: WHEEL_SIDE, height }, system.n) +
    placed({ x: WHEEL_SIDE / 2, y: height / 2 }, drawZodiac(system, shown, events)) +
    placed({ x: WHEEL_SIDE, y: 0 }, drawList(system, events, leftOut));
  return pageOf({
    title: `The sky of ${system.name}`,
    subtitle: [
      counted(signsOf(system).length, `${PEOPLES[system.people].name} sign`),
      `${counted(all.length, "event")} from day ${day} to day ${day + days}`,
    ].join(" · "),
    caption: options.caption,
    accent: PEOPLES[system.people].colour,
    size: { width: WHEEL_SIDE + LIST.width, height },
    scale: scaleFor(options.cellSize),
    legend: [{ heading: "Bearings are true, and the days run outward", entries: KEY }],
    draw,
  });
}

function drawList(system: StarSystem, events: readonly SkyEvent[], leftOut: number): string {
  const cell = (words: string, x: number, row: number, style: Lettering) =>
    label(words, { x, y: rowAt(row) }, style);
  const rows = events.flatMap((event, index) => {
    const row = index + 1;
    const title = capitalised(eventTitle(system, event));
    const place = placeIn(system, event.seenFrom)?.name ?? "";
    return [
      cell(String(row), COLUMNS.number, row, { ...NOTE, anchor: "end" }),
      placed({ x: COLUMNS.sign, y: rowAt(row) }, eventSign(event.type)),
      cell(event.day.toFixed(1), COLUMNS.day, row, { ...WORDS, anchor: "end" }),
      cell(fitted(title, WORDS, COLUMNS.place - COLUMNS.title), COLUMNS.title, row, WORDS),
      cell(fitted(place, NOTE, LIST.width - COLUMNS.place), COLUMNS.place, row, NOTE),
    ];
  });
  const more = leftOut > 0 ? `and ${grouped(leftOut)} more, too many to draw` : "";
  const ending = events.length > 0 ? more : "nothing in these days";
  return [
    cell("day", COLUMNS.day, 0, { ...NOTE, anchor: "end" }),
    cell("event", COLUMNS.title, 0, NOTE),
    cell("seen from", COLUMNS.place, 0, NOTE),
    ...rows,
    ending && cell(ending, COLUMNS.title, events.length + 1, NOTE),
  ].join("");
}

function rowAt(row: number): number {
  return LIST.top + row * LIST.row;
}
