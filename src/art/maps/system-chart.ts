/** A system from above, on one day. */
import { TERRAINS } from "../../content/terrains.ts";
import {
  type Box,
  cellsOf,
  distanceBetween,
  inset,
  type Point,
  samePoint,
} from "../../core/geometry.ts";
import { lerp, wrapIndex } from "../../core/numbers.ts";
import { Recent } from "../../core/recent.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { Surface } from "../../core/surface.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { paintStars } from "../stars.ts";
import { THEME } from "../theme.ts";
import { Dial } from "./dial.ts";
import { boxOfGlobe, paintGlobe, paintStar } from "./globes.ts";
import { Hotspots } from "./hotspots.ts";
import { boxOfDisc, cellOf, Ink, pointsBetween } from "./ink.ts";
import { cellBox, Labels } from "./labels.ts";
import { HIGHLIGHT, placeMark } from "./marks.ts";
import { paintBelt, paintFrostLine, paintLight, paintOrbit } from "./orbits.ts";

const COURSE_BENDS = 24;
/** What it costs a label to hide a cell of the course, and one of a world. */
const HIDING = { course: 3, world: 12 };

/** The sky is most of a map's work, and is the same whatever is chosen on it. */
const skies = new Recent<Surface>(2);

/** Draws in layers: `paintSky`, any course, `paintPlaces`, any marks, then any names. */
export class SystemChart {
  readonly hotspots = new Hotspots<Place>();
  private readonly dial: Dial;
  private readonly labels: Labels;

  /** A `plain` one needs no colour to be read. */
  constructor(
    private readonly view: Surface,
    private readonly system: StarSystem,
    private readonly day: number,
    private readonly plain = false,
  ) {
    this.dial = new Dial(system, view);
    this.labels = new Labels(view);
  }

  paintSky(): void {
    const { view, system, day } = this;
    if (this.plain) {
      this.paintSkyOn(view);
      return;
    }
    const sky = skies.get([system.seed, system.n, day, view.width, view.height].join("/"), () => {
      const sheet = Surface.blank(view.width, view.height);
      this.paintSkyOn(sheet);
      return sheet;
    });
    view.paste(sky.cells);
  }

  private paintSkyOn(view: Surface): void {
    const { dial } = this;
    const ink = new Ink(view);
    if (!this.plain) {
      paintStars(view, { x: this.system.n * view.width, y: 0 });
      paintLight(view, ink, dial);
      paintStar(view, dial);
    }
    for (const place of dial.orbiters) {
      if (place.type === "belt") paintBelt(ink, dial, place, { isDusty: !this.plain });
    }
    for (const place of dial.orbiters) if (place.world) paintOrbit(ink, dial, place, this.day);
    paintFrostLine(view, dial);
  }

  /** A course that curves round the star, to where `to` will be on the day of `arrival`. */
  paintCourse(from: Place, to: Place, arrival: number): void {
    const end = this.dial.pointOf(to, arrival);
    const ink = new Ink(this.view);
    const way = spiral(this.dial, this.dial.pointOf(from, this.day), end);
    for (const point of way) ink.glow(point, 2, THEME.key, 0.09);
    for (const point of way) {
      ink.dot(point, THEME.key);
      this.labels.avoid(cellBox(cellOf(point)), HIDING.course);
    }
  }

  /** A cross where a place will be on a day, unless that would hide a place's own mark. */
  markArrival(place: Place, arrival: number): void {
    const { dial, system, day } = this;
    const cell = cellOf(dial.pointOf(place, arrival));
    const marked = system.places.filter((each) => dial.sizeOf(each) === 0);
    if (marked.some((each) => samePoint(cellOf(dial.pointOf(each, day)), cell))) return;
    this.view.put(cell.x, cell.y, "×", THEME.bright, THEME.space);
    this.labels.avoid(cellBox(cell));
  }

  /** Bakes what `paintSky` and `paintPlaces` keep, as work ahead. It spoils the view. */
  *prepare(): Iterable<unknown> {
    yield this.paintSky();
    for (const place of this.system.places) {
      if (place.type === "planet") yield this.paintPlanet(place);
    }
  }

  paintPlaces(): void {
    const { dial, system } = this;
    if (this.plain) this.put(dial.centre, span("☼", system.star.colour));
    this.labels.avoid(boxOfDisc(dial.centre, dial.starRadius), HIDING.world);
    const planets = system.places.filter(({ type }) => type === "planet");
    for (const planet of planets) this.paintPlanet(planet);
    for (const place of system.places) {
      if (place.type !== "planet") this.put(dial.pointOf(place, this.day), glyphOf(place));
      this.hotspots.addBody(this.boxOf(place), place);
    }
  }

  /** Brackets a place. */
  pickOut(place: Place): void {
    const { x, y, width, height } = this.boxOf(place);
    const corners = height > 1 ? ["┌", "┐", "└", "┘"] : ["[", "]", "[", "]"];
    for (const [index, corner] of corners.entries()) {
      const cell = { x: index % 2 ? x + width : x - 1, y: index < 2 ? y : y + height - 1 };
      this.view.put(cell.x, cell.y, corner, THEME.key);
      this.labels.avoid(cellBox(cell));
    }
  }

  /** Lights up a place that the mouse is over. */
  highlight(place: Place): void {
    for (const { x, y } of cellsOf(inset(this.boxOf(place), -1, 0))) {
      this.view.tint(x, y, THEME.key, HIGHLIGHT);
    }
  }

  /** Labels a place with the first of these that there is room for. */
  name(place: Place, ...wordings: Line[]): void {
    for (const line of wordings) {
      const box = this.labels.write(this.boxOf(place), line);
      this.hotspots.addName(box, place);
      if (box) return;
    }
  }

  private paintPlanet(planet: Place): void {
    const { view, dial, day } = this;
    if (this.plain || dial.sizeOf(planet) === 0) {
      this.put(dial.pointOf(planet, day), { ...glyphOf(planet), text: "●" });
    } else {
      this.labels.avoid(paintGlobe(view, dial, planet, day));
    }
  }

  private boxOf(place: Place): Box {
    const point = this.dial.pointOf(place, this.day);
    const size = this.plain ? 0 : this.dial.sizeOf(place);
    return size === 0 ? cellBox(cellOf(point)) : boxOfGlobe(point, size);
  }

  private put(point: Point, { text, colour }: Span): void {
    const cell = cellOf(point);
    this.view.put(cell.x, cell.y, text, colour);
    this.labels.avoid(cellBox(cell));
  }
}

function glyphOf(place: Place): Span {
  if (place.type === "station") return placeMark(place);
  return place.world ? span("•", TERRAINS[place.world.terrain].colour) : span("∴", THEME.bright);
}

/** The dots of a curve whose angle and distance from the star both change evenly. */
function spiral(dial: Dial, from: Point, to: Point): Point[] {
  if (distanceBetween(from, to) < 1) return [];
  const start = dial.angleOf(from);
  const sweep = wrapIndex(dial.angleOf(to) - start + Math.PI, 2 * Math.PI) - Math.PI;
  const at = (bend: number) => {
    const share = bend / COURSE_BENDS;
    return dial.polar(lerp(dial.reachOf(from), dial.reachOf(to), share), start + sweep * share);
  };
  const bends = Array.from({ length: COURSE_BENDS }, (_, bend) => bend);
  return bends.flatMap((bend) => pointsBetween(at(bend), at(bend + 1)).slice(1));
}
