/** Each people's space as a soft region: a wash and a pattern, brightening toward its border. */
import { contours } from "d3-contour";
import { ALL_PEOPLES, PEOPLES, type People } from "../../../../content/peoples.ts";
import { distanceBetween, type Point, type Size } from "../../../../core/geometry.ts";
import { deepened } from "../../../maps/ink.ts";
import { type Attributes, element, group, hex, path } from "../markup.ts";
import { stroked } from "../paints.ts";
import { polygon } from "../shapes.ts";

export interface Holding extends Point {
  people: People;
}

/** The outline of a people's space, as closed rings. Some may be holes. */
export interface Border {
  people: People;
  rings: Point[][];
}

/** The terminal's stipples, as strokes round 0,0. */
const MOTIFS: Record<People, string> = {
  qaari: "M-4.5 1q2.25-4 4.5-1t4.5-1",
  cant: "M-3.5 2 0-2.5 3.5 2",
  "high-house": "M-3 0h6M0-3v6",
  drift: "M-1-2.500l-1.5 5M2.5-2.500l-1.5 5",
};
const TILE = 26;
/** Units between the points at which claims are weighed. */
const GRID = 8;
/** How far a claim reaches from what is held, and the no man's land left on each side of a border. */
const CLAIM = { reach: 76, margin: 3 };
/** Corners are rounded over about this distance. */
const SOFTNESS = 19;
const FELT_WITHIN = 220;
/** Strokes along the inside of a border, which add up to a glow. */
const HEM_WIDTHS = [64, 52, 42, 33, 25, 18, 12, 7];

export function bordersOf(holdings: readonly Holding[], size: Size): Border[] {
  const grid = { width: Math.ceil(size.width / GRID), height: Math.ceil(size.height / GRID) };
  const fields = ALL_PEOPLES.map((people) => {
    const own = holdings.filter((holding) => holding.people === people);
    return { people, distances: softDistances(own, grid) };
  });
  const tracer = contours().size([grid.width, grid.height]);
  return fields.map(({ people, distances }) => {
    const rivals = fields.filter((field) => field.people !== people);
    const depths = distances.map((own, index) => {
      const rival = Math.min(...rivals.map((field) => field.distances[index] ?? FELT_WITHIN));
      return Math.min(CLAIM.reach - own, (rival - own) / 2 - CLAIM.margin);
    });
    const rings = tracer.contour(depths, 0).coordinates.flat();
    const inUnits = ([x = 0, y = 0]: number[]) => ({ x: x * GRID, y: y * GRID });
    return { people, rings: rings.map((ring) => ring.map(inUnits)) };
  });
}

/** For each square of the grid, a smooth minimum (log-sum-exp) of its distances to some points. */
function softDistances(points: readonly Point[], grid: Size): number[] {
  const sums = new Float64Array(grid.width * grid.height);
  const span = (middle: number, length: number) => ({
    first: Math.max(0, Math.floor((middle - FELT_WITHIN) / GRID)),
    end: Math.min(length, (middle + FELT_WITHIN) / GRID),
  });
  for (const point of points) {
    const across = span(point.x, grid.width);
    const down = span(point.y, grid.height);
    for (let y = down.first; y < down.end; y++) {
      for (let x = across.first; x < across.end; x++) {
        const distance = distanceBetween(point, { x: (x + 0.5) * GRID, y: (y + 0.5) * GRID });
        const index = y * grid.width + x;
        sums[index] = (sums[index] ?? 0) + Math.exp(-distance / SOFTNESS);
      }
    }
  }
  return Array.from(sums, (sum) => Math.min(FELT_WITHIN, -SOFTNESS * Math.log(sum)));
}

function motifAt(people: People, x: number, y: number, opacity: number): string {
  const pen = { ...stroked(PEOPLES[people].colour, 1.1, opacity), "stroke-linecap": "round" };
  return path(MOTIFS[people], { ...pen, transform: `translate(${x} ${y})` });
}

export function drawTerritory(people: People, rings: readonly Point[][]): string {
  const { colour } = PEOPLES[people];
  const deep = deepened(colour, 1.5);
  const land = (attributes: Attributes) =>
    element("use", { href: `#${people}-space`, ...attributes });
  const outline = rings.map(polygon).join("");
  const tile = { id: `${people}-motif`, width: TILE, height: TILE, patternUnits: "userSpaceOnUse" };
  const motifs = [TILE / 4, (TILE * 3) / 4].map((at) => motifAt(people, at, at, 0.2));
  return group(
    { id: people, "stroke-linejoin": "round" },
    element(
      "defs",
      {},
      path(outline, { id: `${people}-space` }),
      element("pattern", tile, ...motifs),
      element("clipPath", { id: `${people}-inside` }, land({})),
    ),
    land({ fill: hex(deep), "fill-opacity": 0.08 }),
    land({ fill: `url(#${people}-motif)` }),
    group(
      { "clip-path": `url(#${people}-inside)` },
      ...HEM_WIDTHS.map((width) => land(stroked(deep, width, 0.03))),
    ),
    land(stroked(colour, 1.6, 0.9)),
  );
}

export function territorySwatch(people: People): string {
  const { colour } = PEOPLES[people];
  const patch = { x: -11, y: -8, width: 22, height: 16, rx: 5, ...stroked(colour, 1.2) };
  const wash = { fill: hex(colour), "fill-opacity": 0.16 };
  return element("rect", { ...patch, ...wash }) + motifAt(people, 0, 0, 1);
}
