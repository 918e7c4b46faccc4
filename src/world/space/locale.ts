/**
 * The map that you fly in at one place. It has y down, with the world or station at its origin, and
 * its unit is one cell across or half a cell down.
 */
import { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import { pow } from "../../core/maths.ts";
import { clamp } from "../../core/numbers.ts";
import { FULL_TURN, polar } from "../../core/vectors.ts";
import { type Lode, lodesOf } from "./locale-rocks.ts";
import { type Sky, skyOf } from "./locale-sky.ts";
import { EARTH_RADIUS_KM } from "./physics.ts";
import type { Beacon, Place, StarSystem } from "./types.ts";

export interface Hulk extends Point {
  beacon: Beacon;
}

export interface Locale {
  system: StarSystem;
  place: Place;
  day: number;
  /** From the origin to the edge of the map. */
  radius: number;
  /** Of the world or station. The belt has neither, and 0 here. */
  portRadius: number;
  /** Where ships arrive and lift off to: beside the port, on its daylight side but clear of the sun. */
  entry: Point;
  sky: Sky;
  wrecks: Hulk[];
  /** The rocks as they are when nobody has worked them: the same on every day. */
  lodes: Lode[];
}

/** Of a world the size of the Earth. */
const USUAL_RADIUS = 22;
/** Sizes are squeezed, so that a giant fits a screen and a moonlet can still be landed on. */
const WORLD = { squeeze: 0.3, least: 10, most: 38 };
const STATION_RADIUS = 20;
const OPEN_SPACE = 170;
const ENTRY = { clearance: 18, rise: 18 };
/** Wrecks lie at fixed berths round the port, far enough apart never to touch. */
const BERTHS = { count: 14, nearest: 72, furthest: 125 };

/** `beacons` are those at this place. */
export function localeOf(system: StarSystem, place: Place, day: number, beacons: Beacon[]): Locale {
  const portRadius = portRadiusOf(place);
  const radius = portRadius + OPEN_SPACE;
  const sky = skyOf(system, place, day);
  const berths = berthsOf(system, place, portRadius);
  const entryAt = (across: number, down: number) => ({
    x: across * (portRadius + ENTRY.clearance),
    y: down * ENTRY.rise,
  });
  const keptClear = [entryAt(-1, -1), entryAt(-1, 1), entryAt(1, -1), entryAt(1, 1), ...berths];
  return {
    system,
    place,
    day,
    radius,
    portRadius,
    entry: entryAt(sky.sunward.x > 0 ? 1 : -1, sky.sunward.y > 0 ? -1 : 1),
    sky,
    wrecks: moored(system, beacons, berths),
    lodes: lodesOf(system, place, { radius, portRadius, keptClear }),
  };
}

function portRadiusOf({ world, type }: Place): number {
  if (!world) return type === "station" ? STATION_RADIUS : 0;
  const radius = USUAL_RADIUS * pow(world.radiusKm / EARTH_RADIUS_KM, WORLD.squeeze);
  return Math.round(clamp(radius, WORLD.least, WORLD.most));
}

function berthsOf(system: StarSystem, place: Place, portRadius: number): Point[] {
  const dice = Dice.at(system.seed, `system/${system.n}/locale/${place.id}/berths`);
  const first = dice.between(0, FULL_TURN);
  return Array.from({ length: BERTHS.count }, (_, index) => {
    const distance = portRadius + dice.between(BERTHS.nearest, BERTHS.furthest);
    return polar(first + (FULL_TURN * index) / BERTHS.count, distance);
  });
}

/** Each wreck takes the berth that its id picks, or the next if an older wreck has that one. */
function moored(system: StarSystem, beacons: Beacon[], berths: Point[]): Hulk[] {
  const taken = new Set<number>();
  const oldestFirst = beacons.toSorted((a, b) => a.firstDay - b.firstDay || (a.id < b.id ? -1 : 1));
  return oldestFirst.map((beacon) => {
    let berth = Dice.at(system.seed, `berth/${beacon.id}`).int(0, berths.length - 1);
    while (taken.has(berth) && taken.size < berths.length) berth = (berth + 1) % berths.length;
    taken.add(berth);
    return { beacon, x: 0, y: 0, ...berths[berth] };
  });
}
