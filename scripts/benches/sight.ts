import { FOV } from "rot-js";
import { CellSet } from "../../src/core/cell-set.ts";
import { type Point, stepsBetween } from "../../src/core/geometry.ts";
import { TextSight } from "../../src/core/sight.ts";
import type { Visit } from "../../src/core/sight-mask.ts";
import { type Finding, race } from "./bench.ts";
import { DIGS, type Ground, groundsOf } from "./grounds.ts";

const SIZE = { width: 80, height: 40 };
const RADIUS = 10;
const MAPS = 4;
const SPOTS_A_MAP = 40;
/** We go round the spots this many times to the peer's once, to take long enough to time. */
const OUR_LAPS = 20;

const FLOOR = ".";
const WALL = "#";
/** As in the game, one of these serves every map of a kind. */
const SIGHT = new TextSight((code) => code === WALL);

type Look = (from: Point, reveal: Visit) => void;

/** We are given the map as the game keeps it, and keeping a mask of it is part of each look. */
function ours(ground: Ground): Look {
  const map = { ...SIZE, rows: rowsOf(ground) };
  return (from, reveal) => SIGHT.cast(map, from, RADIUS, reveal);
}

/** The peer is given a ready array of bytes. */
function peer({ isOpen }: Ground): Look {
  const fov = new FOV.PreciseShadowcasting(isOpen);
  return ({ x, y }, reveal) => fov.compute(x, y, RADIUS, reveal);
}

function rowsOf({ width, height, isOpen }: Ground): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isOpen(x, y) ? FLOOR : WALL)).join(""),
  );
}

function seenFrom(from: Point, look: Look): CellSet {
  const seen = new CellSet(SIZE);
  look(from, (x, y) => seen.add(x, y));
  return seen;
}

function spotsOn({ floor }: Ground): Point[] {
  const gap = Math.floor(floor.length / SPOTS_A_MAP);
  return floor.filter((_, index) => index % gap === 0).slice(0, SPOTS_A_MAP);
}

/** A set that serves every look: a cell is in it if stamped with the look's number. */
const STRIDE = SIZE.width + 2;
const STAMPS = new Int32Array(STRIDE * (SIZE.height + 2));
let looks = 0;

/** Both sides hand each cell that they see to this. Walls just off the map are seen too. */
function stamp(x: number, y: number): void {
  STAMPS[(y + 1) * STRIDE + x + 1] = looks;
}

function tour(grounds: readonly Ground[], looker: (ground: Ground) => Look, laps: number) {
  const stops = grounds.flatMap((ground) => {
    const look = looker(ground);
    return spotsOn(ground).map((spot) => ({ look, spot }));
  });
  return () => {
    for (let lap = 0; lap < laps; lap++) {
      for (const { look, spot } of stops) {
        looks++;
        look(spot, stamp);
      }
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
