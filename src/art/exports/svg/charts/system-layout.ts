/** Where everything goes on the dial of a system. */
import { distanceBetween, type Point } from "../../../../core/geometry.ts";
import { RADIANS_PER_DEGREE } from "../../../../core/maths.ts";
import { angleOf, FULL_TURN, minus } from "../../../../core/vectors.ts";
import { positionOf } from "../../../../world/space/positions.ts";
import type { Beacon, Orbit, Place, StarSystem } from "../../../../world/space/types.ts";
import { Dial } from "../../../maps/dial.ts";
import { THEME } from "../../../theme.ts";
import { squareRound } from "../../boxes.ts";
import { isGiant, RING_SPREAD } from "./globes.ts";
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
  const primaries = system.places
    .filter(({ type }) => type !== "moon")
    .map((place) => ({ place, at: dial.pointOf(place, day), radius: roomFor(place) }));
  const layout: SystemLayout = { dial, bodies: [...primaries], wrecks: [] };
  for (const planet of primaries) addMoons(layout, planet, day);
  for (const beacon of beacons) addWreck(layout, beacon);
  return layout;
}

function roomFor(place: Place): number {
  return globeRadius(place) * (place.world?.hasRings ? RING_SPREAD : 1);
}

/** Each lies in its true direction from its planet, a little further out than the last. */
function addMoons(layout: SystemLayout, planet: Body, day: number): void {
  const { dial } = layout;
  const { system } = dial;
  const hub = positionOf(system, planet.place, day);
  let reach = planet.radius + MOON_GAP.first;
  for (const place of system.places.filter(({ parent }) => parent === planet.place.id)) {
    const angle = angleOf(minus(positionOf(system, place, day), hub));
    const radius = roomFor(place);
    while (!isClear(layout, dial.polar(reach, angle, planet.at), radius)) reach++;
    layout.bodies.push({ place, at: dial.polar(reach, angle, planet.at), radius });
    reach += MOON_GAP.next;
  }
}

/** It takes the first clear spot on a spiral round the place where it lies. */
function addWreck(layout: SystemLayout, beacon: Beacon): void {
  const { dial, bodies, wrecks } = layout;
  const host = bodies.find(({ place }) => place.id === beacon.place) as Body;
  const spiral = (step: number) => dial.polar(host.radius + 11 + step / 4, 2 + step / 2, host.at);
  let step = 0;
  while (!isClear(layout, spiral(step), RADII.other)) step++;
  wrecks.push({ beacon, at: spiral(step), radius: RADII.other });
}

function isClear({ dial, bodies, wrecks }: SystemLayout, at: Point, radius: number): boolean {
  const marks = [starOf(dial), ...bodies, ...wrecks];
  return marks.every((mark) => distanceBetween(mark.at, at) >= mark.radius + radius + CLEARANCE);
}

function starOf({ centre, starRadius }: Dial): Mark {
  return { at: centre, radius: starRadius };
}

/** The point of an orbit that lies in some direction from the star. */
export function orbitPoint(dial: Dial, orbit: Orbit, angle: number): Point {
  const { semiMajorAxisAu, eccentricity, periapsisDeg } = orbit;
  const anomaly = angle - periapsisDeg * RADIANS_PER_DEGREE;
  const au = (semiMajorAxisAu * (1 - eccentricity ** 2)) / (1 + eccentricity * Math.cos(anomaly));
  return dial.polar(dial.reach(au), angle);
}

export function namePlaces({ dial, bodies, wrecks }: SystemLayout): PlacedTag[] {
  const solids = [starOf(dial), ...wrecks].map(({ at, radius }) => squareRound(at, radius));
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
    planet: { size: 17, colour: THEME.bright, isBold: true },
    belt: { size: 14, colour: THEME.bright },
    moon: { size: 12, colour: THEME.text },
    station: { size: 13, colour: THEME.money },
  };
  const lines: TagLine[] = [{ words: place.name, style: styles[place.type] }];
  if (place.city) lines.push({ words: place.city, style: { size: 13, colour: THEME.good } });
  return { at, radius, lines };
}
