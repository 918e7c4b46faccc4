import { YOU_COLOUR } from "../../../art/maps/marks.ts";
import { SystemChart } from "../../../art/maps/system-chart.ts";
import { THEME } from "../../../art/theme.ts";
import { mix } from "../../../core/colour.ts";
import { inset, type Point, type Size } from "../../../core/geometry.ts";
import { type Line, span } from "../../../core/spans.ts";
import { Surface } from "../../../core/surface.ts";
import { offerPointer } from "../../pointer.ts";
import type { Prompt } from "../../widgets/buttons.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import { Column } from "../../widgets/column.ts";
import { shareOf } from "../../widgets/share.ts";
import { peopleSpan } from "../../words/contracts/names.ts";
import { dayName } from "../../words/days.ts";
import { signsOf } from "./annotations.ts";
import { Dossier, mostRows, writeBrief } from "./dossier.ts";
import type { Itinerary, Stop } from "./itinerary.ts";
import { PlaceList } from "./place-list.ts";
import { belowReminder } from "./reminder.ts";
import type { Selection } from "./selection.ts";
import { wreckMarks } from "./signals.ts";
import { drawFoot, footRows } from "./system-foot.ts";
import { RUIN_MARKS } from "./world-marks.ts";

/** From this width the list has a panel of its own. */
const THREE_PANELS = 112;
const SIDE_WIDTH = { least: 30, most: 38, share: 0.22, shared: 34 };
const LEAST_LIST_WIDTH = 23;
/** The columns that the list's margins and scroll bar take. */
const LIST_TRIM = 4;
const ROOMY_HEIGHT = 32;

interface Parts {
  orbits: Surface;
  foot: Surface;
  /** Without a panel of its own, the list shares the side. */
  list: Surface | undefined;
  side: Surface;
}

/** The picture of the system map: the orbits, the list, and what is known of the chosen place. */
export class SystemView {
  private readonly dossier: Dossier;
  private readonly list: PlaceList;

  constructor(
    private readonly itinerary: Itinerary,
    private readonly selection: Selection<Stop>,
  ) {
    this.dossier = new Dossier(itinerary);
    this.list = new PlaceList(itinerary.stops);
  }

  draw(screen: Surface, prompt: Prompt | undefined, step: Line | undefined): void {
    const { orbits, foot, list, side } = this.partsOf(screen);
    screen.fill(THEME.panel);
    offerPointer(
      screen,
      this.selection.target(() => undefined),
    );
    this.paintOrrery(belowReminder(orbits, step));
    drawFoot(foot, this.itinerary, this.selection.shown, prompt);
    if (list) {
      this.drawList(list);
      this.dossier.draw(side, this.selection.shown);
    } else {
      this.drawBoth(side);
    }
  }

  /** Draws it a part at a time where nobody sees it, which fills the caches that `draw` reads. */
  *prepare({ width, height }: Size): Iterable<unknown> {
    const { system, day } = this.itinerary;
    const screen = Surface.blank(width, height);
    const { orbits, list, side } = this.partsOf(screen);
    yield* new SystemChart(orbits, system, day).prepare();
    if (list) yield this.dossier.draw(side, this.selection.shown);
    this.draw(screen, undefined, undefined);
  }

  preparePortraits(): Iterable<unknown> {
    return this.dossier.preparePortraits(this.selection.chosen);
  }

  private partsOf(screen: Surface): Parts {
    const { width, height } = screen;
    const isRoomy = height >= ROOMY_HEIGHT;
    const top = isRoomy ? 1 : 0;
    const panel = (x: number, across: number, margin: number) =>
      screen.part(inset({ x, y: top, width: across, height: height - top }, margin, 0));
    const listWidth = Math.max(LEAST_LIST_WIDTH, this.list.width) + LIST_TRIM;
    const hasThree = width >= THREE_PANELS;
    const left = hasThree ? listWidth + 1 : 0;

    const alone = shareOf(width, SIDE_WIDTH);
    const right = width - (hasThree ? alone : Math.max(SIDE_WIDTH.shared, listWidth));

    const main = screen.part({ x: left, y: 0, width: right - left, height });
    const room = main.width - 2;
    const rows = footRows(this.itinerary, this.selection.chosen, { width: room, isRoomy });
    return {
      orbits: main.part({ x: 0, y: 0, width: main.width, height: height - rows }),
      foot: main.part({ x: 1, y: height - rows, width: room, height: rows }),
      list: hasThree ? panel(0, left, 1) : undefined,
      side: panel(right, width - right, hasThree ? MARGIN : 1),
    };
  }

  private paintOrrery(view: Surface): void {
    const { system, here, day, stops } = this.itinerary;
    const { chosen, shown } = this.selection;
    const chart = new SystemChart(view, system, day);
    chart.paintSky();
    if (!chosen.isHere) chart.paintCourse(here, chosen.place, day + chosen.days);
    chart.paintPlaces();
    chart.pickOut(chosen.place);
    if (!chosen.isHere) chart.markArrival(chosen.place, day + chosen.days);
    const others = stops.filter((stop) => stop !== chosen && !stop.isHere);
    const you = stops.filter((stop) => stop.isHere);
    for (const stop of new Set([chosen, ...you, ...others])) {
      chart.name(stop.place, ...labelsOf(stop, stop === chosen));
    }
    if (shown !== chosen) chart.highlight(shown.place);
    const stopAt = (at: Point) => stops.find(({ place }) => place === chart.hotspots.at(at));
    offerPointer(view, this.selection.target(stopAt));
  }

  private drawList(panel: Surface): void {
    const { system, day } = this.itinerary;

    const column = new Column(
      panel.part({ x: 1, y: 0, width: panel.width - 2, height: panel.height }),
    );
    column.paragraph([span(system.name.toUpperCase(), THEME.bright)]);
    column.line([peopleSpan(system.people), span(" space", THEME.label)]);
    column.line([span(`${system.star.spectralClass} ${system.star.description}`, THEME.label)]);
    column.line(dayName(day));
    column.gap();
    column.heading("Places");
    const height = column.rowsLeft;
    const list = { x: 0, y: panel.height - height, width: panel.width - 1, height };
    this.list.draw(panel.part(list), this.selection);
  }

  /** The list over the survey, scrolling in whatever room the longest survey leaves. */
  private drawBoth(panel: Surface): void {
    const { system, day, stops } = this.itinerary;
    const needed = mostRows(panel.width, this.itinerary, writeBrief);
    const rows = Math.min(stops.length + 1, panel.height - 1 - needed);
    const column = new Column(panel);
    column.pair([span(system.name.toUpperCase(), THEME.bright)], [span(dayName(day), THEME.text)]);
    this.list.draw(panel.part({ x: 0, y: 1, width: panel.width, height: rows }), this.selection);
    column.gap(rows);
    writeBrief(column, this.itinerary, this.selection.shown);
  }
}

/** What to call a stop on the orbits, fullest first. Moons and stations mostly go unnamed. */
function labelsOf(stop: Stop, isChosen: boolean): Line[] {
  const { place, isHere } = stop;
  const wrecks = wreckMarks(stop);
  // Most empty worlds have a ruin, so the orbits leave those to the list.
  const marks = stop.marks.filter(({ sign }) => isChosen || sign !== RUIN_MARKS.sign);
  const signs = [...wrecks, ...signsOf(marks)];
  const you = isHere ? [span("@", YOU_COLOUR)] : [];
  const isNamed = isChosen || isHere || place.type === "planet" || place.type === "belt";
  const usual = isHere ? YOU_COLOUR : mix(THEME.text, THEME.label, 0.3);
  const name = [span(place.name, isChosen ? THEME.key : usual)];
  const tails = [signs, wrecks];
  const named = isNamed ? tails.map((tail) => [you, name, tail]) : [];
  const wordings = [...named, ...tails.map((tail) => [you, tail])];
  return wordings.map(spaced).filter((line) => line.length > 0);
}

function spaced(parts: Line[]): Line {
  const said = parts.filter((part) => part.length > 0);
  return said.flatMap((part, index) => (index > 0 ? [span(" ", 0), ...part] : part));
}
