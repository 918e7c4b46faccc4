/** What the system map says of the chosen place. */
import { YOU_COLOUR } from "../../../art/maps/marks.ts";
import { Portrait } from "../../../art/maps/portrait.ts";
import { THEME } from "../../../art/theme.ts";
import { TERRAINS } from "../../../content/terrains.ts";
import type { Size } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import { Surface } from "../../../core/surface.ts";
import { capitalised } from "../../../core/words.ts";
import { placeIn } from "../../../world/space/system.ts";
import type { Place, StarSystem } from "../../../world/space/types.ts";
import { Column } from "../../widgets/column.ts";
import { dayName } from "../../words/days.ts";
import { duration } from "../../words/time.ts";
import type { Itinerary, Stop } from "./itinerary.ts";
import { writeSurvey } from "./survey.ts";

const PORTRAIT_ROWS = { least: 7, most: 17 };

/** A panel of its own: a portrait in whatever room the longest entry leaves, the trip, the survey. */
export class Dossier {
  /** Of the longest entry, at each width. */
  private readonly lengths = new Map<number, number>();
  /** The room for a portrait when it was last drawn, if there was any. */
  private frame: Size | undefined;

  constructor(private readonly itinerary: Itinerary) {}

  draw(panel: Surface, chosen: Stop): void {
    const { width, height } = panel;
    const longest = this.lengths.get(width) ?? mostRows(width, this.itinerary, writeFull);
    this.lengths.set(width, longest);
    const rows = Math.min(height - longest - 1, PORTRAIT_ROWS.most);
    this.frame = rows < PORTRAIT_ROWS.least ? undefined : { width, height: rows };
    const column = new Column(panel);
    if (this.frame) {
      this.portraitOf(chosen).paint(panel.part({ x: 0, y: 0, ...this.frame }));
      column.gap(rows + 1);
    }
    writeFull(column, this.itinerary, chosen);
  }

  /** Gets each place's portrait ready to be chosen, those nearest in the list first. */
  *preparePortraits(chosen: Stop): Iterable<unknown> {
    const { stops } = this.itinerary;
    const stepsTo = (stop: Stop) => Math.abs(stops.indexOf(stop) - stops.indexOf(chosen));
    for (const stop of stops.toSorted((a, b) => stepsTo(a) - stepsTo(b))) {
      if (this.frame) yield* this.portraitOf(stop).prepare(this.frame);
    }
  }

  private portraitOf({ place }: Stop): Portrait {
    return Portrait.ofPlace(this.itinerary.system, place, this.itinerary.day);
  }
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
