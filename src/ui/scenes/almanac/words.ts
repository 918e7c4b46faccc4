/** What the almanac says of an event. */
import { YOU_COLOUR } from "../../../art/maps/marks.ts";
import { THEME } from "../../../art/theme.ts";
import { PEOPLES, type People } from "../../../content/peoples.ts";
import { HEEDING } from "../../../content/sky/heeding.ts";
import { type Line, type Span, span } from "../../../core/spans.ts";
import { capitalised, counted, listed } from "../../../core/words.ts";
import type { Prospect } from "../../../game/sky/forecast.ts";
import { isSpared } from "../../../game/sky/omens.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { eventTitle } from "../../../world/sky/names.ts";
import type { Observance } from "../../../world/sky/observances.ts";
import type { Omen } from "../../../world/sky/omens.ts";
import { readingOf } from "../../../world/sky/readings.ts";
import type { SkyEvent } from "../../../world/sky/types.ts";
import { placeIn } from "../../../world/space/system.ts";
import type { StarSystem } from "../../../world/space/types.ts";
import { dayName, daySpan } from "../../words/days.ts";
import { omenEffect } from "../../words/omens.ts";
import { duration } from "../../words/time.ts";
import { describeTraders } from "../fair/words.ts";
import { ORRERY_SIGN } from "../thread/words.ts";

export const MARKS = {
  foretold: ORRERY_SIGN,
  festival: span("★", THEME.money),
  fast: span("○", 0xa8c0e8),
  stirred: span("▲", 0xf07868),
  quiet: span("▼", 0x78c8b8),
} as const;

export const REACHES: Readonly<Record<Prospect["reach"], Span>> = {
  here: span("here", YOU_COLOUR),
  inTime: span("in reach", THEME.good),
  partly: span("in part", THEME.warning),
  tooLate: span("too far", THEME.label),
  past: span("past", THEME.label),
};

export function titleOf(system: StarSystem, event: SkyEvent): string {
  return capitalised(eventTitle(system, event));
}

/** Tenths are kept, or day 12 would be "in 13 days" on day 0. */
function exactly(days: number): string {
  return days < 1 ? duration(days) : counted(Math.floor(days * 10) / 10, "day");
}

/** "in 12.7 days", "6 hours ago". */
export function fromToday(day: number, today: number): string {
  if (day === today) return "now";
  return day > today ? `in ${exactly(day - today)}` : `${exactly(today - day)} ago`;
}

/** The gist of the title, if the whole is longer than `width`. */
export function titleWithin(system: StarSystem, event: SkyEvent, width: number): string {
  const title = titleOf(system, event);
  if (title.length <= width) return title;
  const gist = event.type === "alignment" ? `An alignment in ${event.sign}` : title;
  return gist.length <= width ? gist : gist.replace(/,? (in|from) the .*$/, "");
}

/** What an event brings, each kind once. */
export function bringsOf({ isForetold, observance, omens }: Prospect): (keyof typeof MARKS)[] {
  if (isForetold) return ["foretold"];
  return [...new Set([...(observance ? [observance.kind] : []), ...omens.map(({ mood }) => mood)])];
}

/** Paragraphs: when and where, getting there, and what it brings. */
export function factsOn(voyage: Voyage, system: StarSystem, prospect: Prospect): Line[] {
  const { event, vantage, observance, omens } = prospect;
  const when = `${dayName(event.day)}, ${fromToday(event.day, voyage.day)}`;
  const city = vantage.city ?? vantage.name;
  const holyDays = observance
    ? [observanceLine(observance, city), describeTraders(voyage.seed, observance)]
    : [];
  return [
    [span(titleOf(system, event), THEME.bright)],
    [
      span(`${when}, from `, THEME.text),
      span(vantage.name, THEME.key),
      span(". ", THEME.text),
      span(wayThere(voyage, prospect), REACHES[prospect.reach].colour),
    ],
    ...(prospect.isForetold ? [foretoldLine()] : []),
    ...holyDays,
    ...omenLines(voyage, system, omens),
  ];
}

/** Paragraphs: what a people makes of it, who heeds it, and the rule that this people goes by. */
export function loreOn(system: StarSystem, { event, heeders }: Prospect, voice: People): Line[] {
  const { name, colour } = PEOPLES[voice];
  const names = listed(heeders.map((people) => `the ${PEOPLES[people].name}`));
  return [
    [span(`${name}: `, colour), span(`“${readingOf(system, event, voice)}”`, THEME.bright)],
    [span(heeders.length > 0 ? `Heeded by ${names}.` : "No people heeds it.", THEME.text)],
    [span(HEEDING[voice].rule, THEME.label)],
  ];
}

function foretoldLine(): Line {
  const { text, colour } = MARKS.foretold;
  return [
    span(`${text} Foretold by the Great Orrery`, colour),
    span(": be there at any time that day.", THEME.text),
  ];
}

function observanceLine(observance: Observance, city: string): Line {
  const mark = MARKS[observance.kind];
  return [
    span(`${mark.text} ${capitalised(observance.name)}`, mark.colour),
    span(`: a ${observance.kind} in ${city}, ${daySpan(observance)}.`, THEME.text),
  ];
}

/** The omens of one event share a name and a mood, but each has its own worlds and days. */
function omenLines(voyage: Voyage, system: StarSystem, omens: readonly Omen[]): Line[] {
  const [first] = omens;
  if (!first) return [];
  const mark = MARKS[first.mood];
  const spells = omens.map(
    (omen) => `${placeIn(system, omen.places[0] ?? "")?.name} (${daySpan(omen)})`,
  );
  return [
    [
      span(`${mark.text} ${capitalised(first.name)}`, mark.colour),
      span(`: wrecks are ${first.mood} around ${listed(spells)}. `, THEME.text),
      span(omenEffect(first.mood), THEME.label),
      ...(isSpared(voyage, first) ? [span(" Your first wreck is spared.", THEME.good)] : []),
    ],
  ];
}

function wayThere({ day, ship }: Voyage, { latest, way, reach, observance }: Prospect): string {
  if (reach === "here") return "You are there.";
  if (reach === "past") return "";
  const jumps = way.jumps > 0 ? `${counted(way.jumps, "jump")} and ` : "";
  const trip = `It is ${jumps}${duration(way.days)} away`;
  if (reach === "tooLate") return `${trip}: too far.`;
  const fuel = way.jumps > ship.fuel ? " You would need more fuel." : "";
  if (reach === "partly") return `${trip}: in time only for the ${observance?.kind}.${fuel}`;
  return `${trip}, with ${duration(latest - day - way.days)} to spare.${fuel}`;
}
