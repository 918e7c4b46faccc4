/** The lines that stop sight, along the edges of cells. */
import { type Point, plus } from "../../../core/geometry.ts";
import { everyCell } from "../patches.ts";
import type { Barrier, Floorplan } from "./board.ts";

/** Whether the edge between two cells is walled, as seen from the first. */
type Parting = (own: Barrier, other: Barrier) => boolean;

/** The sides of a cell, clockwise: each starts at a corner and runs one way, facing another. */
const SIDES = [
  { corner: { x: 0, y: 0 }, way: { x: 1, y: 0 }, facing: { x: 0, y: -1 } },
  { corner: { x: 1, y: 0 }, way: { x: 0, y: 1 }, facing: { x: 1, y: 0 } },
  { corner: { x: 1, y: 1 }, way: { x: -1, y: 0 }, facing: { x: 0, y: 1 } },
  { corner: { x: 0, y: 1 }, way: { x: 0, y: -1 }, facing: { x: -1, y: 0 } },
];

/** Every face of a wall, and wherever else the inside would be open to the void. */
export function wallsOf(plan: Floorplan): Point[][] {
  return outlines(plan, (own, other) => {
    if (own === "wall") return false;
    return other === "wall" || (other === "void" && (own === "open" || own === "tall"));
  });
}

/** The outlines of furniture too tall to see over. */
export function obstaclesOf(plan: Floorplan): Point[][] {
  return outlines(plan, (own, other) => own === "tall" && other !== "tall");
}

/** Joins edges end to end, keeping only the corners. A loop ends on its first point. */
function outlines(plan: Floorplan, isParted: Parting): Point[][] {
  const indexOf = ({ x, y }: Point) => y * (plan.width + 1) + x;
  const edges = edgesOf(plan, isParted);
  const waysFrom = Map.groupBy(edges, ({ from }) => indexOf(from));
  const lines: Point[][] = [];
  for (const { from } of edges) {
    const line = trace(from, (corner) => waysFrom.get(indexOf(corner))?.shift()?.way);
    if (line.length > 1) lines.push(line);
  }
  return lines;
}

function edgesOf(plan: Floorplan, isParted: Parting): { from: Point; way: Point }[] {
  return everyCell(plan).flatMap((cell) => {
    const own = plan.terrainAt(cell).barrier;
    const beyond = (facing: Point) => plan.terrainAt(plus(cell, facing)).barrier;
    const walled = SIDES.filter(({ facing }) => isParted(own, beyond(facing)));
    return walled.map(({ corner, way }) => ({ from: plus(cell, corner), way }));
  });
}

function trace(start: Point, takeWayFrom: (corner: Point) => Point | undefined): Point[] {
  const line = [start];
  let at = start;
  let heading: Point | undefined;
  for (let way = takeWayFrom(at); way; way = takeWayFrom(at)) {
    at = plus(at, way);
    if (way === heading) line.pop();
    line.push(at);
    heading = way;
  }
  return line;
}
