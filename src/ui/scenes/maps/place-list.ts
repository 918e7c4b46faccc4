import { placeMark, YOU_COLOUR } from "../../../art/maps/marks.ts";
import { THEME } from "../../../art/theme.ts";
import { type Line, lineWidth, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { offerPointer } from "../../pointer.ts";
import { Column } from "../../widgets/column.ts";
import { Scroll } from "../../widgets/scroll.ts";
import { duration } from "../../words/time.ts";
import { signsOf } from "./annotations.ts";
import type { Stop } from "./itinerary.ts";
import type { Selection } from "./selection.ts";
import { wreckMarks } from "./signals.ts";

/** Every place in a system: moons and stations under their planet, each with its trip. */
export class PlaceList {
  /** What it needs to cut nothing short, without a scroll bar. */
  readonly width: number;
  private readonly scroll = new Scroll();

  constructor(private readonly stops: readonly Stop[]) {
    const widths = stops.map((stop) => lineWidth([...nameOf(stop, false), ...tripOf(stop)]) + 1);
    this.width = Math.max(...widths);
  }

  draw(area: Surface, selection: Selection<Stop>): void {
    const { stops, scroll } = this;
    const { chosen, shown } = selection;
    const picked = stops.indexOf(selection.followed);
    for (const row of [picked - 1, picked + 1, picked]) scroll.reveal(row, area.height);
    const page = scroll.window(area, stops.length);
    offerPointer(
      page,
      selection.target(({ y }) => stops[y]),
    );
    for (const [y, stop] of stops.entries()) {
      const row = page.part({ x: 0, y, width: page.width, height: 1 });
      if (stop === shown) row.fill(THEME.keyLine);
      if (stop === chosen) row.fill(THEME.selection);
      new Column(row).pair(nameOf(stop, stop === chosen), tripOf(stop));
    }
  }
}

function nameOf(stop: Stop, isChosen: boolean): Line {
  const { place } = stop;
  const isAttendant = place.type === "moon" || place.type === "station";
  const colour = isChosen ? THEME.bright : THEME.text;
  const signs = [...wreckMarks(stop), ...signsOf(stop.marks)];
  return [
    span(isChosen ? "▌" : " ", THEME.key),
    span(isAttendant ? "  " : "", 0),
    placeMark(place),
    span(` ${place.name}${signs.length > 0 ? " " : ""}`, colour),
    ...signs,
  ];
}

function tripOf({ isHere, days }: Stop): Line {
  if (isHere) return [span("here", YOU_COLOUR)];
  return [span(duration(days).replace(/ (h|d)\w+$/, " $1"), THEME.label)];
}
