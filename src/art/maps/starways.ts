/** Lanes and systems, over the territories. */
import { PEOPLES } from "../../content/peoples.ts";
import type { Colour } from "../../core/colour.ts";
import { type Box, distanceBetween, inBounds, inset, type Point } from "../../core/geometry.ts";
import type { Line } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import type { Site } from "../../world/space/types.ts";
import { THEME } from "../theme.ts";
import type { Atlas } from "./atlas.ts";
import { cellOf, Ink, middleOf, pointsBetween } from "./ink.ts";
import { cellBox, Labels } from "./labels.ts";

/** Lanes stop this many units short of a system. */
const CLEARANCE = 1.4;
/** What it costs a label to hide a cell of lane, and of route. */
const HIDING = { lane: 1, route: 8 };
const ROUTE_GLOW = { radius: 2, strength: 0.07 };

/** Draws on a view whose top left is the atlas's cell `camera`: lanes, then marks, then names. */
export class Starways {
  readonly labels: Labels;
  private readonly ink: Ink;

  constructor(
    private readonly view: Surface,
    private readonly atlas: Atlas,
    private readonly camera: Point,
  ) {
    this.ink = new Ink(view);
    this.labels = new Labels(view);
  }

  /** Draws each lane that `colourOf` has a colour for. */
  lanes(colourOf: (from: Site, to: Site) => Colour | undefined): void {
    const { systems, lanes } = this.atlas.galaxy;
    for (const lane of lanes) {
      const [from, to] = [systems[lane.from - 1], systems[lane.to - 1]];
      const colour = from && to && colourOf(from, to);
      if (!from || !to || colour === undefined) continue;
      for (const point of this.wayBetween(from, to)) this.trace(point, colour, HIDING.lane);
    }
  }

  /** One jump of a route: thick, or in dashes if it can't be made. */
  leg(from: Site, to: Site, isOpen: boolean): void {
    const colour = isOpen ? THEME.key : THEME.danger;
    const way = this.wayBetween(from, to);
    const isSteep = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
    const beside = isSteep ? { x: -0.5, y: 0 } : { x: 0, y: -0.5 };
    for (const [step, point] of way.entries()) {
      this.ink.glow(point, ROUTE_GLOW.radius, colour, ROUTE_GLOW.strength);
      if (!isOpen && step % 6 >= 3) continue;
      this.trace(point, colour, HIDING.route);
      this.trace({ x: point.x + beside.x, y: point.y + beside.y }, colour, HIDING.route);
    }
  }

  /** A halo in its people's colour. */
  glow(site: Site, radius: number, strength: number): void {
    this.ink.glow(middleOf(this.boxOf(site)), radius, PEOPLES[site.people].colour, strength);
  }

  /** Puts a glyph at a system, with another on either side of it. */
  mark(site: Site, glyph: string, colour: Colour, flanks = "  ", flankColour = colour): void {
    const box = this.boxOf(site);
    this.view.put(box.x - 1, box.y, flanks.charAt(0), flankColour);
    this.view.put(box.x + 1, box.y, flanks.charAt(1), flankColour);
    this.view.put(box.x, box.y, glyph, colour);
    this.labels.avoid(inset(box, -1, 0));
  }

  /** Labels a system that is in view. Returns where, if it could. */
  name(site: Site, line: Line): Box | undefined {
    const box = this.boxOf(site);
    return inBounds(this.view, box.x, box.y) ? this.labels.write(box, line) : undefined;
  }

  boxOf(site: Site): Box {
    const { x, y } = this.atlas.cellOf(site);
    return cellBox({ x: x - this.camera.x, y: y - this.camera.y });
  }

  private wayBetween(from: Site, to: Site): Point[] {
    const start = middleOf(this.boxOf(from));
    const end = middleOf(this.boxOf(to));
    const isClear = (point: Point) =>
      distanceBetween(start, point) > CLEARANCE && distanceBetween(end, point) > CLEARANCE;
    const way = pointsBetween(start, end);
    return way.slice(Math.max(0, way.findIndex(isClear)), way.findLastIndex(isClear) + 1);
  }

  private trace(point: Point, colour: Colour, cost: number): void {
    this.ink.dot(point, colour);
    this.labels.avoidCell(cellOf(point), cost);
  }
}
