/** Under the orbits: the way to set out, the wrecks at a place, what the log says of it, a legend. */
import { DIAL_KEY } from "../../../art/maps/marks.ts";
import { clamp } from "../../../core/numbers.ts";
import { type Line, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { drawPrompt, type Prompt } from "../../widgets/buttons.ts";
import { Column } from "../../widgets/column.ts";
import { legendOf, markLines } from "./annotations.ts";
import type { Itinerary, Stop } from "./itinerary.ts";
import { elsewhere, signalLines } from "./signals.ts";

/** The rows that are kept for any stop's lines, so that choosing seldom resizes the orbits. */
const KEPT_LINES = { cramped: 4, roomy: 7 };

/** It doesn't depend on what the mouse is over, or the map would move from under it. */
export function footRows(
  itinerary: Itinerary,
  chosen: Stop,
  { width, isRoomy }: { width: number; isRoomy: boolean },
): number {
  const countFor = (stop: Stop) => linesOn(itinerary, stop, width).length;
  const longest = Math.max(...itinerary.stops.map(countFor));
  const kept = clamp(longest, 1, isRoomy ? KEPT_LINES.roomy : KEPT_LINES.cramped);
  return 1 + Math.max(kept, countFor(chosen)) + legendLines(itinerary, width, isRoomy).length;
}

export function drawFoot(
  foot: Surface,
  itinerary: Itinerary,
  stop: Stop,
  prompt: Prompt | undefined,
): void {
  const { width } = foot;
  const column = new Column(foot);
  // A prompt takes the place of the heading's words.
  column.heading(prompt ? "" : "Wrecks and log");
  drawPrompt(foot.part({ x: 0, y: 0, width, height: 1 }), prompt);
  for (const line of linesOn(itinerary, stop, width)) column.line(line);
  const legends = [true, false].map((isFull) => legendLines(itinerary, width, isFull));
  const legend = legends.find(({ length }) => length <= column.rowsLeft) ?? [];
  column.gap(column.rowsLeft - legend.length);
  for (const line of legend) column.line(line);
}

function linesOn({ stops }: Itinerary, stop: Stop, width: number): Line[] {
  const wrecks =
    stop.signals.length > 0 ? signalLines(stop, width) : wrapLine(elsewhere(stops), width);
  return [...markLines(stop.marks, width), ...wrecks];
}

function legendLines({ stops }: Itinerary, width: number, isFull: boolean): Line[] {
  const marks = legendOf(stops.flatMap((stop) => stop.marks));
  return wrapLine(isFull ? [...DIAL_KEY, ...marks] : marks, width);
}
