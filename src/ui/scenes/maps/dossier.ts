/** What the system map says of the chosen place. */
import { YOU_COLOUR } from "../../../art/maps/marks.ts";
import { paintPortrait } from "../../../art/maps/portrait.ts";
import { THEME } from "../../../art/theme.ts";
import { TERRAINS } from "../../../content/terrains.ts";
import { span } from "../../../core/spans.ts";
import { Surface } from "../../../core/surface.ts";
import { capitalised } from "../../../core/words.ts";
import { placeIn } from "../../../world/space/system.ts";
import type { Place, StarSystem } from "../../../world/space/types.ts";
import { Column } from "../../widgets/column.ts";
import { dayName } from "../../words/characters.ts";
import { duration } from "../../words/time.ts";
import type { Itinerary, Stop } from "./itinerary.ts";
import { writeSurvey } from "./survey.ts";

const PORTRAIT_ROWS = { least: 7, most: 17 };

/** A panel of its own: a portrait in whatever room the longest entry leaves, the trip, the survey. */
export function drawDossier(panel: Surface, itinerary: Itinerary, chosen: Stop): void {
  const { width, height } = panel;
  const spare = height - mostRows(width, itinerary, writeFull) - 1;
  const rows = spare < PORTRAIT_ROWS.least ? 0 : Math.min(spare, PORTRAIT_ROWS.most);
  const column = new Column(panel);
  if (rows > 0) {
    const frame = panel.part({ x: 0, y: 0, width, height: rows });
    paintPortrait(frame, itinerary.system, chosen.place, itinerary.day);
    column.gap(rows + 1);
  }
  writeFull(column, itinerary, chosen);
}

/** The survey alone, for a panel shared with the list. */
export function writeBrief(column: Column, { system, day }: Itinerary, { place }: Stop): void {
  column.heading(place.name);
  column.paragraph([span(kindOf(system, place), THEME.label)]);
  writeSurvey(column, system, place, day);
}

/** The rows that the longest of a system's entries takes. */
export function mostRows(width: number, itinerary: Itinerary, write: typeof writeBrief): number {
  const rows = itinerary.stops.map((stop) => {
    const trial = new Column(Surface.blank(width, 0));
    write(trial, itinerary, stop);
    return -trial.rowsLeft;
  });
  return Math.max(...rows);
}

function writeFull(column: Column, { system, day }: Itinerary, stop: Stop): void {
  const { place, isHere, days } = stop;
  column.paragraph([span(place.name.toUpperCase(), THEME.bright)]);
  column.paragraph([span(kindOf(system, place), THEME.label)]);
  column.gap();
  column.heading("Trip");
  if (isHere) {
    column.line([span("You are here.", YOU_COLOUR)]);
    column.gap();
  } else {
    column.pair("Takes", [span(duration(days), THEME.key)]);
    column.pair("Arrive", dayName(day + days));
  }
  column.gap();
  column.heading("Survey");
  writeSurvey(column, system, place, day);
}

export function kindOf(system: StarSystem, { world, lagrange, type }: Place): string {
  if (world) return capitalised(TERRAINS[world.terrain].name) + (type === "moon" ? ", a moon" : "");
  const planet = lagrange && placeIn(system, lagrange.of);
  if (!lagrange || !planet) return "Asteroid belt";
  return `Station ${lagrange.point === "L4" ? "ahead of" : "behind"} ${planet.name}`;
}
