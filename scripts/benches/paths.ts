import { Path } from "rot-js";
import type { Point, Size } from "../../src/core/geometry.ts";
import { Routes } from "../../src/game/turns/routes.ts";
import { type Finding, race } from "./bench.ts";
import { DIGS, type Ground, groundsOf } from "./grounds.ts";

const SIZES = [
  { size: { width: 80, height: 40 }, maps: 24 },
  { size: { width: 300, height: 200 }, maps: 2 },
];
/** We cross the maps this many times to the peer's once, to take long enough to time. */
const OUR_LAPS = 20;

interface Crossing {
  ground: Ground;
  from: Point;
  to: Point;
}

/** Between the open cells nearest the top left and the bottom right. */
function crossingOf(ground: Ground): Crossing {
  const cells = ground.floor.toSorted((a, b) => a.x + a.y - (b.x + b.y));
  return { ground, from: cells[0] as Point, to: cells.at(-1) as Point };
}

/** As a click on a cell does it. Nothing is worked out beforehand. */
function ours({ ground, from, to }: Crossing): Point[] {
  return new Routes(ground, from, ground.isOpen).cellsTo(to);
}

function peer({ ground, from, to }: Crossing): Point[] {
  const cells: Point[] = [];
  const search = new Path.AStar(to.x, to.y, ground.isOpen, { topology: 8 });
  search.compute(from.x, from.y, (x, y) => cells.push({ x, y }));
  return cells.slice(1);
}

function agreedLength(crossing: Crossing): number {
  const [own, theirs] = [ours(crossing).length, peer(crossing).length];
  if (own === theirs && own > 0) return own;
  throw new Error(`Our path takes ${own} steps, and rot.js's takes ${theirs}.`);
}

function compared(name: string, { width, height }: Size, crossings: Crossing[]): Finding {
  const steps = crossings.map(agreedLength).reduce((a, b) => a + b) / crossings.length;
  const times = race({
    ours: () => () => {
      for (let lap = 0; lap < OUR_LAPS; lap++) crossings.forEach(ours);
    },
    peer: () => () => crossings.forEach(peer),
  });
  const own = times.ours / OUR_LAPS;
  const each = (milliseconds: number) =>
    `${((milliseconds * 1000) / crossings.length).toFixed(0)} µs`;
  return {
    what: `${name}, ${width}x${height}`,
    value: times.peer / own,
    unit: "times as fast",
    detail: `${each(own)}; rot.js's A*, ${each(times.peer)}; both ${steps.toFixed(0)} steps`,
    target: { atLeast: 20 },
  };
}

export function benchPaths(): Finding[] {
  return SIZES.flatMap(({ size, maps }) =>
    Object.entries(DIGS).map(([name, dig]) =>
      compared(name, size, groundsOf(dig, size, maps).map(crossingOf)),
    ),
  );
}
