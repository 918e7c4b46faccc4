/** Putting up one building, with a door that gives on to a street. */
import type { BuildingKind } from "../../../content/town/buildings.ts";
import { type Box, DIRECTIONS, type Point, plus } from "../../../core/geometry.ts";
import { times } from "../../../core/vectors.ts";
import type { Draft, Plot } from "./draft.ts";
import { PAVED, type Plat, TILE, type TileSet, tileSet } from "./plat.ts";

export interface Doorway {
  door: Point;
  out: Point;
  /** How many cells of path it needs to reach the street. */
  path: number;
}

const CROSSABLE = tileSet("yard", "lawn");
/** A door in the front, which faces south, shows best; each other side has a `handicap`. */
const SIDES = [
  { out: DIRECTIONS.south, handicap: 0, longestPath: 2 },
  { out: DIRECTIONS.north, handicap: 2, longestPath: 2 },
  { out: DIRECTIONS.east, handicap: 2, longestPath: 4 },
  { out: DIRECTIONS.west, handicap: 2, longestPath: 4 },
];
const OFF_CENTRE_COST = 0.3;

/** The handiest place for a door, never in a corner. Undefined if no street is near enough. */
export function doorwayOf(plat: Plat, box: Box, onto = PAVED): Doorway | undefined {
  let best: Doorway | undefined;
  let least = Infinity;
  for (const { out, handicap, longestPath } of SIDES) {
    const length = out.x === 0 ? box.width : box.height;
    for (let along = 1; along < length - 1 && handicap < least; along++) {
      const door = onEdge(box, out, along);
      const path = pathLength(plat, { door, out, path: longestPath }, onto);
      const cost = handicap + path + Math.abs(along - (length - 1) / 2) * OFF_CENTRE_COST;
      if (cost >= least) continue;
      best = { door, out, path };
      least = cost;
    }
  }
  return best;
}

function onEdge({ x, y, width, height }: Box, out: Point, along: number): Point {
  if (out.x === 0) return { x: x + along, y: out.y > 0 ? y + height - 1 : y };
  return { x: out.x > 0 ? x + width - 1 : x, y: y + along };
}

function pathLength(plat: Plat, { door, out, path: longest }: Doorway, onto: TileSet): number {
  for (let length = 0; length <= longest; length++) {
    const x = door.x + out.x * (length + 1);
    const y = door.y + out.y * (length + 1);
    if (plat.is(x, y, onto)) return length;
    if (!plat.is(x, y, CROSSABLE)) break;
  }
  return Infinity;
}

export function build(
  { plat, plots }: Draft,
  kind: BuildingKind,
  box: Box,
  { door, out, path }: Doorway,
): Plot {
  plat.fill(box, TILE.roof);
  plat.set(door.x, door.y, TILE.door);
  const end = plus(door, times(out, path + 1));
  const paving = plat.at(end.x, end.y) === TILE.kerb ? TILE.street : plat.at(end.x, end.y);
  for (let step = 1; step <= path; step++)
    plat.set(door.x + out.x * step, door.y + out.y * step, paving);
  const plot = { ...box, kind, door, doorstep: plus(door, out) };
  plat.kept[plat.indexOf(plot.doorstep)] = 1;
  plots.push(plot);
  return plot;
}
