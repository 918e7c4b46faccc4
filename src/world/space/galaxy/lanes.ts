/**
 * Lanes are edges of the stars' Delaunay triangulation, so none cross: the shortest tree that joins
 * them all, and then enough more to make loops.
 */
import { Delaunay } from "d3-delaunay";
import type { Dice } from "../../../core/dice.ts";
import { distanceBetween, type Point } from "../../../core/geometry.ts";
import type { Lane } from "../types.ts";
import { Web } from "./web.ts";

const DAYS_TO_SET_OUT = 1;
const DAYS_PER_LIGHT_YEAR = 0.22;
const LONGEST_LOOP_LY = 22;
/** The chance of a lane between stars already two jumps apart, three, and more. */
const LOOP_CHANCES = { two: 0.12, three: 0.55, more: 0.95 };
/** How many systems lie in the pocket: a region with just one lane in. */
const POCKET = { min: 7, max: 16 };

export function layLanes(stars: readonly Point[], dice: Dice): { lanes: Lane[]; web: Web } {
  const web = new Web(stars.length);
  const { tree, spare } = shortestTree(candidates(stars), web.systems);
  for (const { from, to } of tree) web.join(from, to);

  const pocket = choosePocket(web, dice);
  const lanes = [...tree];
  for (const lane of spare) {
    const { from, to, lightYears } = lane;
    if (lightYears > LONGEST_LOOP_LY || pocket.has(from) !== pocket.has(to)) continue;
    if (!dice.chance(loopChance(web, lane))) continue;
    web.join(from, to);
    lanes.push(lane);
  }
  return { lanes: lanes.sort(byEnds), web };
}

function loopChance(web: Web, { from, to }: Lane): number {
  if (web.leads(from, to, 2)) return LOOP_CHANCES.two;
  return web.leads(from, to, 3) ? LOOP_CHANCES.three : LOOP_CHANCES.more;
}

/**
 * The triangulation's edges, shortest first, less those that pass close by a third star (which
 * leaves the Gabriel graph). Sorting makes their order ours and not the library's.
 */
function candidates(stars: readonly Point[]): Lane[] {
  const coordinates = Float64Array.from(stars.flatMap(({ x, y }) => [x, y]));
  const { triangles, halfedges } = new Delaunay(coordinates);
  const corner = (edge: number, step: number) =>
    triangles[edge - (edge % 3) + ((edge + step) % 3)] as number;
  const starAt = (edge: number, step: number) => stars[corner(edge, step)] as Point;
  const isClear = (edge: number) =>
    edge < 0 || isAcute(starAt(edge, 2), starAt(edge, 0), starAt(edge, 1));

  const lanes: Lane[] = [];
  for (let edge = 0; edge < halfedges.length; edge++) {
    const twin = halfedges[edge] as number;
    if (twin > edge || !isClear(edge) || !isClear(twin)) continue;
    const [a, b] = [corner(edge, 0) + 1, corner(edge, 1) + 1];
    const lightYears = distanceBetween(starAt(edge, 0), starAt(edge, 1));
    lanes.push({ from: Math.min(a, b), to: Math.max(a, b), lightYears, days: daysFor(lightYears) });
  }
  return lanes.sort((a, b) => a.lightYears - b.lightYears || byEnds(a, b));
}

function isAcute(corner: Point, a: Point, b: Point): boolean {
  return (a.x - corner.x) * (b.x - corner.x) + (a.y - corner.y) * (b.y - corner.y) > 0;
}

function daysFor(lightYears: number): number {
  return Math.round((DAYS_TO_SET_OUT + lightYears * DAYS_PER_LIGHT_YEAR) * 10) / 10;
}

function byEnds(a: Lane, b: Lane): number {
  return a.from - b.from || a.to - b.to;
}

/** Kruskal's algorithm. Systems that are already joined share a leader. */
function shortestTree(lanes: readonly Lane[], systems: readonly number[]) {
  const leaders = [0, ...systems];
  const leaderOf = (n: number): number => (leaders[n] === n ? n : leaderOf(leaders[n] as number));
  const tree: Lane[] = [];
  const spare: Lane[] = [];
  for (const lane of lanes) {
    const here = leaderOf(lane.from);
    const there = leaderOf(lane.to);
    (here === there ? spare : tree).push(lane);
    leaders[there] = here;
  }
  return { tree, spare };
}

/** One branch of the tree. No loop is let into it, so that every galaxy has a true chokepoint. */
function choosePocket(tree: Web, dice: Dice): Set<number> {
  const branches: number[][] = [];
  const branchFrom = (n: number, trunk: number): number[] => {
    const twigs = tree.neighbours(n).filter((next) => next !== trunk);
    const branch = [n].concat(...twigs.map((twig) => branchFrom(twig, n)));
    if (branch.length >= POCKET.min && branch.length <= POCKET.max) branches.push(branch);
    return branch;
  };
  branchFrom(dice.pick(tree.systems), 0);
  return new Set(dice.pickIfAny(branches));
}
