/** Where the orrery's worlds and moons are at a moment, and how they look there. */
import { type Colour, mix } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import { Pixels } from "../../core/pixels.ts";
import { gradient, supersampled } from "../shaders.ts";
import type { Vector } from "../space/vector.ts";
import { SUN_RADIUS } from "./backdrop.ts";
import { type Plane, TURN } from "./plane.ts";
import { type Globe, shadeGlobe, WORLDS, type World } from "./worlds.ts";

/** Seconds for one turn at the dial's edge. Nearer worlds keep to Kepler's third law. */
const LONGEST_YEAR = 170;
const MONTH = 9;
const MOON = { ground: () => 0xe8e4dc, radius: 0.016, orbit: 1.75, spacing: 0.6 };
const RINGS = { inner: 1.35, outer: 2.1, flatness: 0.33, roll: 0.35 };
const RING_COLOURS = [0x8a7050, 0xf0d8a8, 0xd8b880, 0x786048];
/** Light from the viewer's side, so that a world in front of the sun isn't a black spot. */
const FILL_LIGHT = 0.75;
/** Bodies move in steps of this share of a pixel, so that most frames leave most of them alone. */
const STEP = 1 / 4;

interface Body extends Point {
  globe: Globe;
  /** In pixels. */
  radius: number;
  light: Vector;
  hasRings?: boolean | undefined;
}

export function angleOf(world: World, seconds: number): number {
  return TURN * (world.start - seconds / (LONGEST_YEAR * world.orbit ** 1.5));
}

/** The worlds and moons on a clear picture, their edges blended with `backdrop`. */
export function paintBodies(backdrop: Pixels, plane: Plane, seconds: number): Pixels {
  const layer = new Pixels(backdrop.width, backdrop.height);
  const bodies = WORLDS.flatMap((world) => familyOf(world, plane, seconds));
  for (const body of bodies.sort((a, b) => a.y - b.y)) paintBody(layer, backdrop, plane, body);
  return layer;
}

function familyOf(world: World, plane: Plane, seconds: number): Body[] {
  const place = stepped(plane.at(world.orbit, angleOf(world, seconds)));
  const angle = plane.angleAt(place.x, place.y);
  const [across, nearer] = [Math.cos(angle), Math.sin(angle)];
  const light = { x: -across, y: -nearer * 0.7 - 0.1, z: FILL_LIGHT - nearer * 0.45 };
  const moons = Array.from({ length: world.moons }, (_, index) => {
    const orbit = world.radius * (MOON.orbit + index * MOON.spacing);
    const turns = world.start + index * 0.4 - seconds / (MONTH * (1 + index * 0.7));
    const at = stepped(plane.at(orbit, TURN * turns, place));
    return { ...at, globe: MOON, radius: MOON.radius * plane.radius, light };
  });
  const radius = world.radius * plane.radius;
  return [{ ...place, globe: world, radius, light, hasRings: world.hasRings }, ...moons];
}

function stepped({ x, y }: Point): Point {
  return { x: Math.round(x / STEP) * STEP, y: Math.round(y / STEP) * STEP };
}

function paintBody(layer: Pixels, backdrop: Pixels, plane: Plane, body: Body): void {
  const reach = body.radius * (body.hasRings ? RINGS.outer : 1);
  const isEclipsed = (x: number, y: number) =>
    body.y < plane.centre.y && plane.gapAt(x, y) < SUN_RADIUS;
  const colourAt = (x: number, y: number) =>
    isEclipsed(x, y)
      ? undefined
      : bodyAt(body, (x - body.x) / body.radius, (y - body.y) / body.radius);

  // Rings are too flat to reach above or below their world.
  for (let y = Math.floor(body.y - body.radius); y < body.y + body.radius; y++) {
    for (let x = Math.floor(body.x - reach); x < body.x + reach; x++) {
      const behind = layer.get(x, y) ?? backdrop.get(x, y) ?? 0;
      const colour = supersampled((u, v) => colourAt(u, v) ?? behind, x, y);
      if (colour !== behind) layer.set(x, y, colour);
    }
  }
}

/** The colour at a point measured in the body's radii, if the body or its rings are there. */
function bodyAt(body: Body, x: number, y: number): Colour | undefined {
  const ball = x * x + y * y < 1 ? shadeGlobe(body.globe, x, y, body.light) : undefined;
  if (!body.hasRings) return ball;
  const nearer = (y + x * RINGS.roll) / RINGS.flatness;
  const out = (Math.hypot(x - y * RINGS.roll, nearer) - RINGS.inner) / (RINGS.outer - RINGS.inner);
  if (out < 0 || out > 1 || (ball !== undefined && nearer < 0)) return ball;
  const isShadowed = x * body.light.x < -0.6;
  return mix(gradient(RING_COLOURS, out), 0x101428, isShadowed ? 0.45 : 0);
}
