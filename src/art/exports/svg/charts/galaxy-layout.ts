/** Where everything goes on the chart of a galaxy. */
import { PEOPLES } from "../../../../content/peoples.ts";
import { mix } from "../../../../core/colour.ts";
import { type Box, distanceBetween, type Point, type Size } from "../../../../core/geometry.ts";
import { sumOf } from "../../../../core/numbers.ts";
import { movedToward } from "../../../../core/vectors.ts";
import type { Galaxy, Lane, Site } from "../../../../world/space/types.ts";
import { THEME } from "../../../theme.ts";
import { type PlacedTag, placeTags, type Tag } from "./tags.ts";
import { type Border, bordersOf, type Holding } from "./territories.ts";

export interface Spot extends Point {
  site: Site;
  radius: number;
}

export interface Route {
  from: Spot;
  to: Spot;
  lane: Lane;
}

export interface GalaxyLayout {
  size: Size;
  unitsPerLightYear: number;
  spots: Spot[];
  routes: Route[];
  borders: Border[];
  /** Kept clear for the scale. */
  corner: Box;
}

const USUAL_LANE = 100;
/** The space left round the outermost systems. */
const RIM = { side: 125, top: 120, foot: 150 };
const MARK_RADIUS = { seat: 22, other: 10 };
/** A people holds its own lanes at points this far apart, which keeps its space in one piece. */
const HOLD_SPACING = 60;
const CLUTTER_SPACING = 7;

export function layGalaxy({ systems, lanes }: Galaxy): GalaxyLayout {
  const unitsPerLightYear = (USUAL_LANE * lanes.length) / sumOf(lanes, (lane) => lane.lightYears);
  const west = Math.min(...systems.map(({ x }) => x));
  const north = Math.max(...systems.map(({ y }) => y));
  const spots = systems.map((site) => ({
    site,
    x: RIM.side + (site.x - west) * unitsPerLightYear,
    y: RIM.top + (north - site.y) * unitsPerLightYear,
    radius: site.kind === "seat" ? MARK_RADIUS.seat : MARK_RADIUS.other,
  }));
  const routes = lanes.map((lane) => ({
    lane,
    from: spots[lane.from - 1] as Spot,
    to: spots[lane.to - 1] as Spot,
  }));
  const width = Math.ceil(Math.max(...spots.map(({ x }) => x)) + RIM.side);
  const height = Math.ceil(Math.max(...spots.map(({ y }) => y)) + RIM.foot);
  const corner = { x: 36, y: height - 52, width: 420, height: 40 };
  const size = { width, height };
  const borders = bordersOf(holdingsOf(spots, routes), size);
  return { size, unitsPerLightYear, spots, routes, borders, corner };
}

export function isCrossing({ from, to }: Route): boolean {
  return from.site.people !== to.site.people;
}

function holdingsOf(spots: readonly Spot[], routes: readonly Route[]): Holding[] {
  const systems = spots.map(({ x, y, site }) => ({ x, y, people: site.people }));
  const inland = routes.filter((route) => !isCrossing(route));
  const between = inland.flatMap((route) =>
    pointsAlong(route, HOLD_SPACING).map((point) => ({ ...point, people: route.from.site.people })),
  );
  return [...systems, ...between];
}

/** Points along a lane, about `spacing` apart, without its ends. */
function pointsAlong({ from, to }: Route, spacing: number): Point[] {
  const length = distanceBetween(from, to);
  const steps = Math.max(1, Math.round(length / spacing));
  return Array.from({ length: steps - 1 }, (_, step) =>
    movedToward(from, to, ((step + 1) * length) / steps),
  );
}

/** Seats choose first. */
export function nameSystems({ size, spots, routes, borders, corner }: GalaxyLayout): PlacedTag[] {
  const tags = spots.toSorted((a, b) => b.radius - a.radius).map(tagOf);
  const lanes = routes.flatMap((route) => pointsAlong(route, CLUTTER_SPACING));
  const clutter = [...lanes, ...borders.flatMap(({ rings }) => rings.flat())];
  return placeTags(tags, { sheet: { x: 0, y: 0, ...size }, solids: [corner], clutter });
}

function tagOf({ x, y, radius, site }: Spot): Tag {
  const { colour, name } = PEOPLES[site.people];
  const title = { prefix: String(site.n), words: site.name };
  if (site.kind !== "seat") {
    const style = { size: 13, colour: mix(THEME.bright, colour, 0.22) };
    return { at: { x, y }, radius, lines: [{ ...title, style }] };
  }
  const lines = [
    { ...title, style: { size: 19, colour: THEME.bright, isBold: true } },
    { words: `${name} seat`.toUpperCase(), style: { size: 11, colour, isBold: true, spacing: 2 } },
  ];
  return { at: { x, y }, radius, lines };
}
