/** The signs that the maps use, and their keys. */
import { ALL_PEOPLES, PEOPLES, type People } from "../../content/peoples.ts";
import { SYSTEM_KINDS, type SystemKind } from "../../content/systems.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { namesOf } from "../../core/tables.ts";
import type { Place, Site } from "../../world/space/types.ts";
import { THEME } from "../theme.ts";

export const YOU_COLOUR = 0x7fe0f0;
export const FROST_COLOUR = 0x5c9cd8;
/** How far what the mouse is over is tinted. */
export const HIGHLIGHT = 0.3;

/** Each people's space has a pattern as well as a colour. */
export const STIPPLES: Record<People, string> = {
  qaari: "~",
  cant: "^",
  "high-house": "+",
  drift: '"',
};

export const SYSTEM_MARKS: Record<SystemKind, string> = {
  seat: "★",
  settled: "●",
  frontier: "▲",
  desolate: "○",
  "rubble-field": "∴",
  graveyard: "†",
};
export const UNVISITED_MARK = "◇";
export const UNCHARTED_MARK = "•";

const CITY = span("⌂", THEME.good);
const STATION = span("¤", THEME.money);
const NEITHER = span("·", THEME.label);
export const WRECK = span("!", THEME.danger);
export const FAILING_WRECK = span("(!)", 0xa85450);

export function markOf(site: Site, isKnown: boolean): string {
  return isKnown ? SYSTEM_MARKS[site.kind] : UNVISITED_MARK;
}

/** A system's own colour: its people's, nearly white-hot. */
export function starColour(site: Site): Colour {
  return mix(PEOPLES[site.people].colour, THEME.bright, 0.35);
}

export function placeMark(place: Place): Span {
  if (place.city) return CITY;
  return place.type === "station" ? STATION : NEITHER;
}

/** A sign and its meaning, joined by spaces that don't break. */
export function keyEntry(mark: Span, meaning: string): Line {
  return [mark, span(` ${meaning}`.replaceAll(" ", "\u00a0"), THEME.label), span("  ", 0)];
}

export const PEOPLES_KEY: Line = ALL_PEOPLES.flatMap((people) =>
  keyEntry(span(STIPPLES[people].repeat(2), PEOPLES[people].colour), PEOPLES[people].name),
);

export const SYSTEMS_KEY: Line = namesOf(SYSTEM_KINDS).flatMap((kind) =>
  keyEntry(span(SYSTEM_MARKS[kind], THEME.text), SYSTEM_KINDS[kind].name),
);

export const DIAL_KEY: Line = [
  ...keyEntry(CITY, "city"),
  ...keyEntry(STATION, "station"),
  ...keyEntry(span("•", THEME.text), "moon"),
  ...keyEntry(span("∴", THEME.text), "belt"),
  ...keyEntry(span("*", FROST_COLOUR), "frost line"),
];

export const CHART_KEY: Line = [
  ...PEOPLES_KEY,
  ...keyEntry(span("@", YOU_COLOUR), "you"),
  ...keyEntry(span(UNVISITED_MARK, THEME.text), "unvisited"),
  ...keyEntry(span(UNCHARTED_MARK, THEME.label), "uncharted"),
  ...SYSTEMS_KEY,
];
