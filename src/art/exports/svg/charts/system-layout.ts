/** Where everything goes on the dial of a system. */
import { distanceBetween, type Point } from "../../../../core/geometry.ts";
import { RADIANS_PER_DEGREE } from "../../../../core/maths.ts";
import { angleOf, FULL_TURN, minus } from "../../../../core/vectors.ts";
import { positionOf } from "../../../../world/space/positions.ts";
import type { Beacon, Orbit, Place, StarSystem } from "../../../../world/space/types.ts";
import { Dial } from "../../../maps/dial.ts";
import { THEME } from "../../../theme.ts";
import { HOUSE } from "../style.ts";
import { isGiant, RING_SPREAD } from "./globes.ts";
import { squareRound } from "./shapes.ts";
import { type PlacedTag, placeTags, type Tag, type TagLine } from "./tags.ts";

export interface Mark {
  at: Point;
  /** The room that it takes, rings and all. */
  radius: number;
}

export interface Body extends Mark {
  place: Place;
}

export interface SystemLayout {
  dial: Dial;
  bodies: Body[];
  wrecks: (Mark & { beacon: Beacon })[];
}

export const DIAL_SIDE = 1240;
/** Left round the dial, for the last planet's moons and names. */
export const DIAL_RIM = 40;
const RADII = { giant: 20, planet: 13, moon: 5.5, other: 8 };
const MOON_GAP = { first: 11, next: 6 };
/** The least space between two marks. */
const CLEARANCE = 2;

export function globeRadius({ type, world }: Place): number {
  if (!world) return RADII.other;
  if (type === "moon") return RADII.moon;
  return isGiant(world) ? RADII.giant : RADII.planet;
}

export function laySystem(
  system: StarSystem,
  day: number,
  beacons: readonly Beacon[],
): SystemLayout {
  const side = DIAL_SIDE - 2 * DIAL_RIM;
  const dial = new Dial(system, { width: side, height: side / 2 });
  const roomFor = (place: Place) => globeRadius(place) * (place.world?.hasRings ? RING_SPREAD : 1);
  const bodies = system.places
    .filter(({ type }) => type !== "moon")
    .map((place) => ({ place, at: dial.pointOf(place, day), radius: roomFor(place) }));
  const marks: Mark[] = [{ at: dial.centre, radius: dial.starRadius }, ...bodies];
  const isClear = (at: Point, radius: number) =>
    marks.every((mark) => distanceBetween(mark.at, at) >= mark.radius + radius + CLEARANCE);

  for (const planet of [...bodies]) {
    const hub = positionOf(system, planet.place, day);
    let reach = planet.radius + MOON_GAP.first;
    for (const place of system.places.filter(({ parent }) => parent === planet.place.id)) {
      const angle = angleOf(minus(positionOf(system, place, day), hub));
      while (!isClear(dial.polar(reach, angle, planet.at), roomFor(place))) reach++;
      const moon = { place, at: dial.polar(reach, angle, planet.at), radius: roomFor(place) };
      bodies.push(moon);
      marks.push(moon);
      reach += MOON_GAP.next;
    }
  }

  const wrecks = beacons.map((beacon) => {
    const host = bodies.find(({ place }) => place.id === beacon.place) as Body;
    const spiral = (step: number) => dial.polar(host.radius + 11 + step / 4, 2 + step / 2, host.at);
    let step = 0;
    while (!isClear(spiral(step), RADII.other)) step++;
    const wreck = { beacon, at: spiral(step), radius: RADII.other };
    marks.push(wreck);
    return wreck;
  });
  return { dial, bodies, wrecks };
}

/** The point of an orbit that lies in some direction from the star. */
export function orbitPoint(dial: Dial, orbit: Orbit, angle: number): Point {
  const { semiMajorAxisAu, eccentricity, periapsisDeg } = orbit;
  const anomaly = angle - periapsisDeg * RADIANS_PER_DEGREE;
  const au = (semiMajorAxisAu * (1 - eccentricity ** 2)) / (1 + eccentricity * Math.cos(anomaly));
  return dial.polar(dial.reach(au), angle);
}

export function namePlaces({ dial, bodies, wrecks }: SystemLayout): PlacedTag[] {
  const solids = [{ at: dial.centre, radius: dial.starRadius }, ...wrecks].map(({ at, radius }) =>
    squareRound(at, radius),
  );
  const clutter = bodies.flatMap(({ at, radius, place }) => {
    if (place.type !== "planet") return [];
    return Array.from({ length: 12 }, (_, step) =>
      dial.polar(radius + 12, (step * FULL_TURN) / 12, at),
    );
  });
  const sheet = squareRound(dial.centre, DIAL_SIDE / 2);
  return placeTags(bodies.map(tagOf), { sheet, solids, clutter });
}

function tagOf({ at, radius, place }: Body): Tag {
  const styles = {
    planet: { size: 17, colour: HOUSE.bright, isBold: true },
    belt: { size: 14, colour: HOUSE.bright },
    moon: { size: 12, colour: HOUSE.text },
    station: { size: 13, colour: THEME.money },
  };
  const lines: TagLine[] = [{ words: place.name, style: styles[place.type] }];
  if (place.city) lines.push({ words: place.city, style: { size: 13, colour: THEME.good } });
  return { at, radius, lines };
}
