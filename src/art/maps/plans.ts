/** The maps for the command line, with everything known. A `plain` one needs no colour to be read. */
import { ORIGIN } from "../../core/geometry.ts";
import { type Line, span, wrapLine } from "../../core/spans.ts";
import { Surface } from "../../core/surface.ts";
import type { Galaxy, StarSystem } from "../../world/space/types.ts";
import { THEME } from "../theme.ts";
import { Atlas } from "./atlas.ts";
import {
  DIAL_KEY,
  PEOPLES_KEY,
  placeMark,
  SYSTEM_MARKS,
  SYSTEMS_KEY,
  starColour,
} from "./marks.ts";
import { Starways } from "./starways.ts";
import { SystemChart } from "./system-chart.ts";
import { paintBorders, paintTerritories } from "./territories.ts";

const GALAXY_ROOM = { width: 120, height: 60 };
const SYSTEM_SIZE = { width: 80, height: 33 };
const LANE_COLOUR = 0x66789c;

export function paintGalaxyPlan(galaxy: Galaxy, { plain = false } = {}): Surface {
  const atlas = Atlas.within(galaxy, GALAXY_ROOM);
  const { sheet, view } = sheetWithKey(atlas.width, atlas.height, [...PEOPLES_KEY, ...SYSTEMS_KEY]);
  const ways = new Starways(view, atlas, ORIGIN);
  const seats = galaxy.systems.filter(({ kind }) => kind === "seat");
  if (plain) {
    paintBorders(view, atlas);
  } else {
    paintTerritories(view, atlas, ORIGIN);
    for (const seat of seats) ways.glow(seat, 6, 0.4);
  }
  ways.lanes(() => LANE_COLOUR);
  for (const site of galaxy.systems) ways.mark(site, SYSTEM_MARKS[site.kind], starColour(site));
  for (const site of galaxy.systems) ways.name(site, [span(String(site.n), THEME.bright)]);
  for (const seat of seats) ways.name(seat, [span(seat.name.toUpperCase(), starColour(seat))]);
  return sheet;
}

export function paintSystemPlan(system: StarSystem, day: number, { plain = false } = {}): Surface {
  const { sheet, view } = sheetWithKey(SYSTEM_SIZE.width, SYSTEM_SIZE.height, DIAL_KEY);
  const chart = new SystemChart(view, system, day, plain);
  chart.paintSky();
  chart.paintPlaces();
  for (const place of system.places.filter(({ type }) => type === "planet" || type === "belt")) {
    const name = span(place.name, THEME.text);
    chart.name(place, place.city ? [placeMark(place), span(" ", 0), name] : [name]);
  }
  return sheet;
}

/** A blank view of this size, with a key under it. */
function sheetWithKey(width: number, height: number, key: Line) {
  const lines = wrapLine(key, width - 2);
  const sheet = Surface.blank(width, height + lines.length);
  sheet.fill(THEME.space);
  for (const [row, line] of lines.entries()) sheet.writeLine(1, height + row, line);
  return { sheet, view: sheet.part({ ...ORIGIN, width, height }) };
}
