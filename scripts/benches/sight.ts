import { FOV } from "rot-js";
import { CellSet } from "../../src/core/cell-set.ts";
import { type Point, stepsBetween } from "../../src/core/geometry.ts";
import { type CellTest, castSight } from "../../src/core/sight.ts";
import { type Finding, race } from "./bench.ts";
import { DIGS, type Ground, groundsOf } from "./grounds.ts";

const SIZE = { width: 80, height: 40 };
const RADIUS = 10;
const MAPS = 4;
const SPOTS_A_MAP = 40;
/** We go round the spots this many times to the peer's once, to take long enough to time. */
const OUR_LAPS = 20;

type Look = (from: Point, reveal: (x: number, y: number) => void) => void;

function ours({ isOpen }: Ground): Look {
  const isOpaque: CellTest = (x, y) => !isOpen(x, y);
  return (from, reveal) => castSight(from, RADIUS, isOpaque, reveal);
}

function peer({ isOpen }: Ground): Look {
  const fov = new FOV.PreciseShadowcasting(isOpen);
  return ({ x, y }, reveal) => fov.compute(x, y, RADIUS, reveal);
}

/** As in the game, each look fills a new set. */
function seenFrom(from: Point, look: Look): CellSet {
  const seen = new CellSet(SIZE);
  look(from, (x, y) => seen.add(x, y));
  return seen;
}

function spotsOn({ floor }: Ground): Point[] {
  const gap = Math.floor(floor.length / SPOTS_A_MAP);
  return floor.filter((_, index) => index % gap === 0).slice(0, SPOTS_A_MAP);
}

function tour(grounds: readonly Ground[], looker: (ground: Ground) => Look, laps: number) {
  const stops = grounds.map((ground) => ({ look: looker(ground), spots: spotsOn(ground) }));
  return () => {
    for (let lap = 0; lap < laps; lap++) {
      for (const { look, spots } of stops) for (const spot of spots) seenFrom(spot, look);
    }
  };
}

/** How many times a spot sees an open cell that doesn't see it, or the other way about. */
function oneWayPairs(ground: Ground): number {
  const look = ours(ground);
  return spotsOn(ground).flatMap((spot) => {
    const seen = seenFrom(spot, look);
    return ground.floor
      .filter((cell) => stepsBetween(cell, spot) <= RADIUS)
      .filter((cell) => seen.has(cell.x, cell.y) !== seenFrom(cell, look).has(spot.x, spot.y));
  }).length;
}

export function benchSight(): Finding[] {
  const kinds = Object.entries(DIGS).map(([name, dig]) => ({
    name,
    grounds: groundsOf(dig, SIZE, MAPS),
  }));
  const speeds = kinds.map(({ name, grounds }): Finding => {
    const times = race({
      ours: () => tour(grounds, ours, OUR_LAPS),
      peer: () => tour(grounds, peer, 1),
    });
    const own = times.ours / OUR_LAPS;
    const each = (milliseconds: number) =>
      `${((milliseconds * 1000) / (MAPS * SPOTS_A_MAP)).toFixed(1)} µs`;
    return {
      what: `${name}, radius ${RADIUS}`,
      value: times.peer / own,
      unit: "times as fast",
      detail: `${each(own)}; rot.js's precise shadowcasting, ${each(times.peer)}`,
      target: { atLeast: 18 },
    };
  });
  const symmetry: Finding = {
    what: "Seen one way only",
    value: kinds.flatMap(({ grounds }) => grounds.map(oneWayPairs)).reduce((a, b) => a + b),
    unit: "pairs",
    detail: "from each spot to every open cell in range",
    target: { atMost: 0 },
  };
  return [...speeds, symmetry];
}
