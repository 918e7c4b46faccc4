import { isGround } from "../../content/terrains.ts";
import { distanceBetween, type Point, type Size, samePoint } from "../../core/geometry.ts";
import { lerp } from "../../core/numbers.ts";
import { positionOf } from "../../world/space/positions.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { cellOf } from "./ink.ts";

/** Shares of the dial's radius: where the orbits begin, and the star's own size. */
const HUB = 0.22;
const STAR = 0.09;
/** At 1 orbits are evenly spaced; at 0 they are spaced by the logarithm of their size. */
const EVENNESS = 0.75;
/** The share of the view that the orbits take, leaving room for the last planet. */
const FILL = 0.92;
/** In units, from a planet's edge to its first moon, and on to each of the next. */
const MOON_GAP = { first: 1.5, next: 0.6 };
/** A dial of this radius draws a rocky planet 2 units in radius, and a larger one a little more. */
const USUAL_RADIUS = 28;
/** Below this, rocky planets would crowd each other if they were drawn as spheres. */
const SMALL_RADIUS = 22;

/**
 * A system laid out on a view, in units of a cell across and half a cell down. Distances from the
 * star are squeezed so that every orbit has room; directions from it are true.
 */
export class Dial {
  readonly centre: Point;
  readonly radius: number;
  /** The planets and belts. */
  readonly orbiters: Place[];
  /** The logarithms of the distances that part each orbit from the next. */
  private readonly fences: number[];

  constructor(
    readonly system: StarSystem,
    view: Size,
  ) {
    this.centre = { x: Math.floor(view.width / 2), y: Math.floor(view.height / 2) * 2 };
    this.radius = Math.min(view.width / 2, view.height) * FILL;
    this.orbiters = system.places.filter(({ type }) => type === "planet" || type === "belt");
    this.fences = fencesBetween(this.orbiters);
  }

  get starRadius(): number {
    return Math.max(2, this.radius * STAR);
  }

  /** How far from the centre a distance from the star falls. */
  reach(au: number): number {
    const { fences } = this;
    const log = Math.log(au);
    const bands = fences.length - 1;
    let band = bands - 1;
    while (band > 0 && (fences[band] ?? 0) > log) band--;
    const even = (band + shareBetween(log, fences[band], fences[band + 1])) / bands;
    const share = lerp(shareBetween(log, fences[0], fences[bands]), even, EVENNESS);
    return this.radius * lerp(HUB, 1, share);
  }

  /** The point `reach` units from the centre, `angle` radians anticlockwise from the right. */
  polar(reach: number, angle: number, from = this.centre): Point {
    return { x: from.x + Math.cos(angle) * reach, y: from.y - Math.sin(angle) * reach };
  }

  angleOf({ x, y }: Point): number {
    return Math.atan2(this.centre.y - y, x - this.centre.x);
  }

  reachOf(point: Point): number {
    return distanceBetween(point, this.centre);
  }

  /** Where a place is on a day. A moon stands off from its planet, on the side that it is on. */
  pointOf(place: Place, day: number): Point {
    const { system } = this;
    const { x, y } = positionOf(system, place, day);
    const planet = place.type === "moon" && system.places.find(({ id }) => id === place.parent);
    if (!planet) return this.polar(this.reach(Math.hypot(x, y)), Math.atan2(y, x));

    return this.moonsOf(planet, day).get(place.id) ?? this.pointOf(planet, day);
  }

  /** Each moon stands further off until it has a cell to itself. */
  private moonsOf(planet: Place, day: number): Map<string, Point> {
    const { system } = this;
    const hub = positionOf(system, planet, day);
    const middle = this.pointOf(planet, day);
    const points = new Map<string, Point>();
    const isTaken = (point: Point) =>
      [middle, ...points.values()].some((other) => samePoint(cellOf(other), cellOf(point)));
    for (const moon of system.places) {
      if (moon.type !== "moon" || moon.parent !== planet.id) continue;
      const { x, y } = positionOf(system, moon, day);
      const angle = Math.atan2(y - hub.y, x - hub.x);
      let reach = this.sizeOf(planet) + MOON_GAP.first + points.size * MOON_GAP.next;
      while (isTaken(this.polar(reach, angle, middle))) reach += MOON_GAP.next;
      points.set(moon.id, this.polar(reach, angle, middle));
    }
    return points;
  }

  /** The radius that a planet is drawn at. At 0, like any other place, it is a single mark. */
  sizeOf({ type, world }: Place): number {
    if (type !== "planet") return 0;
    const isGiant = world && !isGround(world.terrain);
    if (!isGiant && this.radius < SMALL_RADIUS) return 0;
    return Math.max(2, Math.round((isGiant ? 2.8 : 2) * Math.sqrt(this.radius / USUAL_RADIUS)));
  }
}

function shareBetween(value: number, from = 0, to = 0): number {
  return (value - from) / (to - from);
}

function fencesBetween(orbiters: readonly Place[]): number[] {
  const spans = orbiters.map(({ orbit, widthAu = 0 }) => {
    const stray = Math.max(orbit.semiMajorAxisAu * orbit.eccentricity, widthAu / 2);
    const { semiMajorAxisAu: au } = orbit;
    return { near: Math.log(au - stray), far: Math.log(au + stray) };
  });
  const first = (spans[0]?.near ?? 0) - 0.25;
  const last = (spans.at(-1)?.far ?? 0) + 0.1;
  const between = spans.slice(1).map(({ near }, index) => (near + (spans[index]?.far ?? 0)) / 2);
  return [first, ...between, last];
}
