/** A close look at an event: its lights as globes, before the figure of their sign. */
import { TERRAINS } from "../../content/terrains.ts";
import { type Colour, mix } from "../../core/colour.ts";
import type { Point, Size } from "../../core/geometry.ts";
import type { Steps } from "../../core/gradual.ts";
import { clamp, sumOf } from "../../core/numbers.ts";
import type { Pixels } from "../../core/pixels.ts";
import { figureOf } from "../../world/sky/signs.ts";
import type { Constellation } from "../../world/sky/types.ts";
import type { Light, Spectacle } from "../../world/space/locale-spectacle.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { Radiance } from "./radiance.ts";
import { bakingSprite } from "./sprite.ts";
import { dotsBetween, type FigureLook, type Stitch, stitchFigure } from "./stitches.ts";
import { bakingSun } from "./sun.ts";
import { bakingWorld } from "./worlds.ts";

export interface Layer extends Point {
  picture: Pixels;
  /** Of its solid part. */
  radius: number;
}

/** All is in pixels from its middle. */
export interface Tableau extends Size {
  /** Behind the stitches. */
  haloes: Layer[];
  stitches: Stitch[];
  bodies: Layer[];
}

export interface Staging {
  system: StarSystem;
  spectacle: Spectacle;
  /** On an ordinary day. */
  sunRadius: number;
  /** 1 in a window of the home size. */
  zoom: number;
}

export const SPECTACLE_COLOUR = 0xf0d8a0;
const SIZE = { width: 34, height: 22 };
const GILT: FigureLook = { stroke: 0xd0a868, spacing: 0.6, star: 0xfff0c8, glyph: "✦" };
const FADED: FigureLook = { ...GILT, stroke: 0x6078c0, star: 0x98a8d8 };
const THRESHOLD = 0xd8e0ff;
/** A world is larger alone than in a pair, and in a pair than in a string. */
const RADII = [4.6, 3.6, 2.8];
const SMALLEST_RADIUS = 2;
const PIXELS_PER_DEGREE = 3;
/** The lights lie along a line that rises to the right. */
const TILT = -0.28;
const HALO = { reach: 3.4, glow: 0.2, rays: 0.3 };
/** How much the sun grows at perihelion. No orbit is so lopsided, but the eye has nothing to compare. */
const SWELL = 0.8;

export function* bakingTableau(staging: Staging): Steps<Tableau> {
  const { system, spectacle, zoom } = staging;
  const size = {
    width: Math.round(SIZE.width * zoom),
    height: 2 * Math.round((SIZE.height * zoom) / 2),
  };
  const cast = laidOut(staging, size.width);
  const sun = cast.find(({ place }) => !place);
  const bodies: Layer[] = [];
  const sunFirst = cast.toSorted((a, b) => Number(b === sun) - Number(a === sun));
  for (const { place, ...disc } of sunFirst) {
    const sunward = sun ? { x: 0.7 * Math.sign(sun.x - disc.x), y: 0 } : phaseOf(spectacle);
    const view = { radius: disc.radius, sunward, day: spectacle.event.day };
    const baking = place ? bakingWorld(system, place, view) : bakingSun(system.star, disc.radius);
    bodies.push({ ...disc, picture: yield* baking });
  }
  const haloes: Layer[] = [];
  for (const { place, ...disc } of cast) {
    const picture = yield* bakingHalo(tintOf(system, place), disc.radius, spectacle.height);
    haloes.push({ ...disc, radius: 0, picture });
  }
  return { ...size, haloes, stitches: backcloth(staging, size), bodies };
}

/** Where each light goes, and how large. The sun has no place. */
function laidOut(staging: Staging, width: number) {
  const { spectacle } = staging;
  const radii = spectacle.lights.map((light) => radiusOf(light, staging));
  const across = spectacle.former
    ? [crossing(spectacle, width)]
    : strung(spectacle.lights, radii, width);
  return spectacle.lights.map(({ place }, index) => {
    const x = across[index] ?? 0;
    return { place, x, y: x * TILT, radius: radii[index] ?? 0 };
  });
}

function radiusOf({ place }: Light, { spectacle, sunRadius, zoom }: Staging): number {
  const { event, lights, height } = spectacle;
  const usual = RADII[lights.length - 1] ?? RADII.at(-1) ?? 0;
  if (place)
    return Math.max(SMALLEST_RADIUS, usual * zoom * (event.type === "opposition" ? 1.25 : 1));
  const radius = Math.max(SMALLEST_RADIUS, clamp(sunRadius, usual + 0.5, usual + 1.5) * zoom);
  return event.type === "perihelion" ? (radius + 1) * (1 + SWELL * height) : radius;
}

/** The gaps between their rims go by the angles between them, so that they touch when it is exact. */
function strung(lights: readonly Light[], radii: readonly number[], width: number): number[] {
  const degrees = lights.map(({ offsetDeg }) => (lights[0]?.offsetDeg ?? 0) - offsetDeg);
  const spread = degrees.at(-1) ?? 0;
  const solid = 2 * sumOf(radii, (radius) => radius);
  const open = Math.max(0, width - solid) * Math.tanh((spread * PIXELS_PER_DEGREE) / width);
  return radii.map((radius, index) => {
    const before = 2 * sumOf(radii.slice(0, index), (each) => each);
    const gaps = spread > 0 ? (open * (degrees[index] ?? 0)) / spread : 0;
    return before + radius + gaps - (solid + open) / 2;
  });
}

/** How far a passing world is from the border between its two signs. */
function crossing({ lights }: Spectacle, width: number): number {
  return clamp(-(lights[0]?.offsetDeg ?? 0) * PIXELS_PER_DEGREE, -width / 3, width / 3);
}

/** A world in opposition is full, and any other nearly so. */
function phaseOf({ event }: Spectacle): Point {
  return event.type === "opposition" ? { x: 0, y: 0 } : { x: -0.2, y: -0.12 };
}

function tintOf(system: StarSystem, place: Place | undefined): Colour {
  return place?.world
    ? mix(TERRAINS[place.world.terrain].colour, 0xffffff, 0.3)
    : system.star.colour;
}

/** A glow with four rays, which are brightest at the event's height. */
function bakingHalo(tint: Colour, radius: number, height: number): Steps<Pixels> {
  const extent = radius * HALO.reach;
  const light = Radiance.of(tint).times(0.5 + 0.5 * height);
  return bakingSprite({ x: extent, y: extent }, (x, y) => {
    const near = 1 - Math.hypot(x, y) / extent;
    if (near <= 0) return undefined;
    const ray = Math.exp(-1.6 * Math.min(Math.abs(x), Math.abs(y)));
    return { light: light.times(HALO.glow * near ** 3.5 + HALO.rays * ray * near ** 2), cover: 0 };
  });
}

/** One sign; or for a passage, two with the border between them. */
function backcloth({ system, spectacle }: Staging, { width, height }: Size): Stitch[] {
  const { sign, former, event } = spectacle;
  const figure = (each: Constellation, middle: number, breadth: number, look: FigureLook) => {
    const stars = figureOf(system, each).map(({ x, y }) => ({
      x: Math.round(middle + (0.5 - x) * (breadth - 2)),
      y: 2 * Math.round(((0.5 - y) * (height - 4)) / 2) + 0.5,
    }));
    return stitchFigure(stars, look);
  };
  if (!former) return figure(sign, 0, width, GILT);
  const side = ((event.isRetrograde ? 1 : -1) * (width + 6)) / 4;
  const breadth = width / 2 - 3;
  return [
    ...figure(former, -side, breadth, FADED),
    ...figure(sign, side, breadth, GILT),
    ...dotsBetween({ x: -0.5, y: -height / 2 }, { x: -0.5, y: height / 2 - 1 }, 0.5, THRESHOLD),
  ];
}
