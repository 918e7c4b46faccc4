/** Caverns cut by random walks: broad ones that hollow out chambers, and narrow ones between. */
import type { Dice } from "../../core/dice.ts";
import {
  distanceBetween,
  FOUR_WAYS,
  type Point,
  stepsBetween,
  straightStepsBetween,
} from "../../core/geometry.ts";
import { clamp, leastBy } from "../../core/numbers.ts";
import { Bitboard } from "./bitboard.ts";

/** There is a chamber for about this many cells of the map, and always at least two. */
const CELLS_A_CHAMBER = 75;

/** A chamber is sited at the loneliest of this many spots. */
const SITE_TRIES = 5;

/** The steps that hollow out a chamber, for each cell of the map's width. */
const STEPS = { min: 0.7, max: 1.7 };

/** The chance that a step cuts two cells by two. The rest cut one, and leave the walls ragged. */
const BROAD_CUT = 0.45;

/** A walk goes back to its site if it gets further than this, so that chambers stay apart. */
const TETHER = 2.3;

/** Below this width a chamber may be sited against the outer wall. */
const CRAMPED = 12;

/** The chance at each stride that a tunnel strays from its goal, and a stride's longest. */
const STRAY = 0.25;
const LONGEST_STRIDE = 2;

/** A map with less of its inside open than this is dug again. */
const LEAST_OPEN = 0.3;

export function digCavern(dice: Dice, width: number): Bitboard {
  const least = LEAST_OPEN * (width - 2) * (width - 2);
  for (;;) {
    const open = attempt(dice, width);
    if (open.count() >= least) return open;
  }
}

function attempt(dice: Dice, width: number): Bitboard {
  const open = Bitboard.none(width);
  const sites: Point[] = [];
  const count = 2 + Math.floor((width * width) / CELLS_A_CHAMBER);
  while (sites.length < count) {
    const site = loneliestSpot(dice, width, sites);
    hollow(dice, open, site);
    if (sites.length > 0) tunnel(dice, open, site, nearest(sites, site));
    sites.push(site);
  }
  openCorners(open);
  return open;
}

function loneliestSpot(dice: Dice, width: number, sites: readonly Point[]): Point {
  const margin = width < CRAMPED ? 1 : 2;
  const last = width - 1 - margin;
  let best = { x: margin, y: margin };
  let farthest = -1;
  for (let tries = 0; tries < SITE_TRIES; tries++) {
    const spot = { x: dice.int(margin, last), y: dice.int(margin, last) };
    const away = sites.reduce((least, site) => Math.min(least, stepsBetween(spot, site)), width);
    if (away <= farthest) continue;
    best = spot;
    farthest = away;
  }
  return best;
}

function nearest(sites: readonly Point[], to: Point): Point {
  return leastBy(sites, (site) => straightStepsBetween(site, to));
}

function hollow(dice: Dice, open: Bitboard, site: Point): void {
  const last = open.width - 2;
  let { x, y } = site;
  for (let steps = open.width * dice.between(STEPS.min, STEPS.max); steps > 0; steps--) {
    const side = dice.chance(BROAD_CUT) ? 2 : 1;
    const left = Math.min(x, last + 1 - side);
    open.add({ x: left, y: Math.min(y, last + 1 - side), width: side, height: side });
    const step = dice.pick(FOUR_WAYS);
    x = clamp(x + step.x, 1, last);
    y = clamp(y + step.y, 1, last);
    if (distanceBetween({ x, y }, site) > TETHER) ({ x, y } = site);
  }
}

function tunnel(dice: Dice, open: Bitboard, from: Point, to: Point): void {
  let { x, y } = from;
  while (x !== to.x || y !== to.y) {
    const step = dice.chance(STRAY) ? dice.pick(FOUR_WAYS) : heading(dice, to.x - x, to.y - y);
    for (let left = dice.int(1, LONGEST_STRIDE); left > 0 && (x !== to.x || y !== to.y); left--) {
      x = clamp(x + step.x, 1, open.width - 2);
      y = clamp(y + step.y, 1, open.width - 2);
      open.addRow(y, 1 << x);
    }
  }
}

/** A straight step towards a goal, more likely along the way that has further to go. */
function heading(dice: Dice, across: number, down: number): Point {
  const isAcross = dice.chance(Math.abs(across) / (Math.abs(across) + Math.abs(down)));
  return isAcross ? { x: Math.sign(across), y: 0 } : { x: 0, y: Math.sign(down) };
}

/** Cells that touch by a corner alone look joined but can't be walked between, so join them. */
function openCorners(open: Bitboard): void {
  for (let y = 1; y < open.width - 2; y++) {
    const corners = open.corners(y);
    if (corners === 0) continue;
    open.addRow(y + 1, corners);
    // The new cells may in turn touch others, in the row above or below.
    y--;
  }
}
