/** The bones of a city: how big it is, the line of its wall, and where its gates and market are. */
import { MASONRY } from "../../../content/town/streets/peoples.ts";
import type { Dice } from "../../../core/dice.ts";
import { DIRECTIONS, type Point, plus, type Size, samePoint } from "../../../core/geometry.ts";
import { pow, sin } from "../../../core/maths.ts";
import { clamp, lerp } from "../../../core/numbers.ts";
import { angleOf, FULL_TURN, polar, times } from "../../../core/vectors.ts";
import type { Town } from "../types.ts";
import { areaOf } from "./outlines.ts";
import { ROW, rounded } from "./plat.ts";

/** What is settled about a city before it is planned. */
export type Charter = Pick<
  Town,
  "seed" | "system" | "place" | "name" | "people" | "population" | "terrain"
>;

export interface Gate extends Point {
  /** The straight step that leads out through it. */
  out: Point;
}

export interface Site extends Size {
  /** From 0 for the smallest town to 1 for the greatest city. */
  greatness: number;
  /** A tower stands at each corner. */
  wall: Point[];
  /** The landing field's is first. */
  gates: [Gate, ...Gate[]];
  market: Point;
  /** Where you stand on leaving your ship: straight out from the first gate. */
  landing: Point;
}

const POPULATIONS = { least: 1500, most: 500_000_000 };
/** Breadth goes as this power of population. */
const GROWTH = 0.1;
/** The box round the wall, in cells. */
const SMALLEST = { width: 152, height: 72 };
const LARGEST = { width: 262, height: 121 };
/** A wall must enclose this share of its box. */
const LEAST_FILL = 0.7;
const STRETCH = 0.05;
/** The country round it, in columns; there is more on the side of the landing field. */
const MARGIN = 11;
const BEYOND_LANDING = 18;
/** From the gate to the landing, in columns: on an island, along a spit. */
const APPROACH = { inland: 22, island: 35 };
const GATE_HALF_WIDTH = 8;
/** How far round the wall a gate may be from its point of the compass, in turns. */
const GATE_STRAY = 0.055;
/** In the smallest town. A city's greatness adds to it. */
const FOURTH_GATE_CHANCE = 0.3;
/** Where the market may be, as a share of the way across the wall's box, and of the way down. */
const MARKET_PLACE = { least: 0.43, most: 0.57 };
const TOWERS = { least: 12, most: 22 };

export function chooseSite(dice: Dice, { population, people, terrain }: Charter): Site {
  const grown = (count: number) => pow(count / POPULATIONS.least, GROWTH) - 1;
  const greatness = clamp(grown(population) / grown(POPULATIONS.most), 0, 1);
  const stretch = 1 + dice.between(-STRETCH, STRETCH);
  const width = Math.round(lerp(SMALLEST.width, LARGEST.width, greatness) * stretch);
  const height = Math.round(lerp(SMALLEST.height, LARGEST.height, greatness) / stretch);
  const { north, south, east, west } = DIRECTIONS;
  const [front, back] = dice.chance(0.5) ? [west, east] : [east, west];
  const approach = terrain === "ocean" ? APPROACH.island : APPROACH.inland;
  const fieldMargin = approach + BEYOND_LANDING;
  const corner = { x: front === west ? fieldMargin : MARGIN, y: Math.ceil(MARGIN / ROW) };

  const towers = Math.round(lerp(TOWERS.least, TOWERS.most, greatness));
  let ring: Point[];
  do ring = fitted(rollRing(dice, towers, MASONRY[people].sprawl), { width, height });
  while (areaOf(ring) < width * height * LEAST_FILL);
  const corners = ring.map((point) => rounded(plus(point, corner)));
  const gateFacing = (out: Point): Gate => {
    const turns = angleOf(out) / FULL_TURN + 1 + dice.between(-GATE_STRAY, GATE_STRAY);
    return { ...(corners[Math.round(turns * towers) % towers] ?? corner), out };
  };
  const others = dice.shuffled([back, north, south]);
  if (!dice.chance(FOURTH_GATE_CHANCE + greatness)) others.pop();
  const gates: Site["gates"] = [gateFacing(front), ...others.map(gateFacing)];
  return {
    width: width + fieldMargin + MARGIN,
    height: height + 2 * corner.y + 1,
    greatness,
    wall: corners.flatMap((point) => gatepostsAt(point, gates)),
    gates,
    landing: plus(gates[0], times(front, approach)),
    market: rounded({
      x: corner.x + width * dice.between(MARKET_PLACE.least, MARKET_PLACE.most),
      y: corner.y + height * dice.between(MARKET_PLACE.least, MARKET_PLACE.most),
    }),
  };
}

/** A lumpy ring, clockwise from the east, squarish so as to fill its map. */
function rollRing(dice: Dice, count: number, sprawl: number): Point[] {
  const lobes = [2, 3, 5].map((each) => ({
    each,
    phase: dice.between(0, FULL_TURN),
    depth: dice.between(0.15, 0.6),
  }));
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index + dice.between(-0.15, 0.15)) / count) * FULL_TURN;
    let lump = dice.between(-0.3, 0.3);
    for (const { each, phase, depth } of lobes) lump += depth * sin(each * angle + phase);
    return polar(angle, 1 + sprawl * lump + 0.12 * Math.abs(sin(2 * angle)));
  });
}

function fitted(points: readonly Point[], { width, height }: Size): Point[] {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const shareOf = (value: number, all: number[]) =>
    (value - Math.min(...all)) / (Math.max(...all) - Math.min(...all));
  return points.map(({ x, y }) => ({ x: shareOf(x, xs) * width, y: shareOf(y, ys) * height }));
}

/** A corner with a gate in it becomes a tower on each hand, square to the road. */
function gatepostsAt(corner: Point, gates: readonly Gate[]): Point[] {
  const gate = gates.find((each) => samePoint(each, corner));
  if (!gate) return [corner];
  const clockwise = { x: -gate.out.y, y: gate.out.x / ROW };
  return [-1, 1].map((side) => plus(corner, times(clockwise, side * GATE_HALF_WIDTH)));
}
