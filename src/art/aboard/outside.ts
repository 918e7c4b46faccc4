/** What lies under and around your ship. Pixels are counted from the ship's own corner. */
import { PEOPLES } from "../../content/peoples.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { cellsOf, type Point } from "../../core/geometry.ts";
import type { Steps } from "../../core/gradual.ts";
import { clamp, lerp, smoothstep, sumOf, wrapIndex } from "../../core/numbers.ts";
import type { Pixels } from "../../core/pixels.ts";
import type { Berth } from "../../game/aboard/berth.ts";
import { speckle } from "../noise.ts";
import { bakingStation } from "../space/station.ts";
import { bakingWorld } from "../space/worlds.ts";
import { THEME } from "../theme.ts";
import { LANDSCAPES, type Landscape } from "./grounds.ts";
import { KEEL } from "./hull.ts";

/** Undefined where the stars show. */
export type Shader = (x: number, y: number) => Colour | undefined;

/** An egg that the ship just fits, narrowing toward the nose. */
const CLEARING = { x: 30, length: 62, breadth: 42, taper: 0.28 };
/** The ground darkens away from the ship, to keep the eye aboard. */
const DUSK = { colour: 0x080a18, near: 0.14, far: 0.5 };
const SHADOW = { colour: 0x080a18, share: 0.55, near: { x: -2, y: 4 }, far: { x: -7, y: 12 } };
/** It is lit from the same side as the ship. */
const PORT = {
  radius: 30,
  fade: 0.25,
  sunward: { x: 0.4, y: -0.92 },
  world: { x: 82, y: 79 },
  station: { x: 76, y: 60 },
};
const PLOT = 9;
const NEARBY_PLOTS = cellsOf({ x: -1, y: -1, width: 3, height: 3 });
const PAD = { x: 41, radius: 35, ring: 32.5, lamps: 16, colour: 0x383c48 };
const DOCK = { plate: 0x262e40, seam: 0x1a202e, hazard: 0xc89830, mouth: 80, side: 44 };

export function groundUnder({ place, state }: Berth, hull: Pixels): Shader {
  const salt = sumOf([...place.name], (letter) => letter.charCodeAt(0));
  const paint = PEOPLES[place.people ?? "drift"].colour;
  const shadow = state === "inClouds" ? SHADOW.far : SHADOW.near;
  const bare = place.world
    ? terrainOf(LANDSCAPES[place.world.terrain], salt)
    : (x: number, y: number) => dock(x, y, paint);
  return (x, y) => {
    const ground = bare(x, y);
    if (ground === undefined) return undefined;
    const dusk = lerp(DUSK.near, DUSK.far, smoothstep(0.8, 2.2, awayFromShip({ x, y })));
    const dimmed = mix(ground, DUSK.colour, dusk);
    const colour = place.city ? withPad(dimmed, x, y, paint) : dimmed;
    const isShaded = hull.get(x - shadow.x, y - shadow.y) !== undefined;
    return isShaded ? mix(colour, SHADOW.colour, SHADOW.share) : colour;
  };
}

/** In space: the world or station that you are near, off the starboard bow. */
export function* portBelow({ system, place, day }: Berth): Steps<Shader> {
  if (place.type === "belt") return () => undefined;
  const { sunward, radius } = PORT;
  const picture = place.world
    ? yield* bakingWorld(system, place, { radius, sunward, day })
    : yield* bakingStation(system, place, sunward);
  const middle = place.world ? PORT.world : PORT.station;
  const corner = { x: middle.x - (picture.width >> 1), y: middle.y - (picture.height >> 1) };
  return (x, y) => {
    const colour = picture.get(x - corner.x, y - corner.y);
    return colour === undefined ? undefined : mix(colour, THEME.space, PORT.fade);
  };
}

function awayFromShip({ x, y }: Point): number {
  const breadth = CLEARING.breadth - CLEARING.taper * clamp(x, 0, CLEARING.x + CLEARING.length);
  return Math.hypot((x - CLEARING.x) / CLEARING.length, (y - KEEL) / breadth);
}

function terrainOf({ colourAt, mounds }: Landscape, salt: number): Shader {
  return (x, y) => {
    let colour = colourAt(x + salt * 7, y + salt * 3, awayFromShip({ x, y }));
    if (!mounds) return colour;
    for (const way of NEARBY_PLOTS) {
      const plot = { x: Math.floor(x / PLOT) + way.x, y: Math.floor(y / PLOT) + way.y };
      colour = withMound(colour, { x, y }, plot, mounds, salt);
    }
    return colour;
  };
}

/** Adds a plot's mound and its shadow, if it has one. None stands where the ship came down. */
function withMound(
  ground: Colour,
  pixel: Point,
  plot: Point,
  { colour, share, radius, isHollow }: NonNullable<Landscape["mounds"]>,
  salt: number,
): Colour {
  const luck = (draw: number) => speckle(plot.x + salt, plot.y * 5 + draw);
  const middle = { x: (plot.x + luck(1)) * PLOT, y: (plot.y + luck(2)) * PLOT };
  if (luck(0) >= share || awayFromShip(middle) < 1) return ground;
  const size = radius * (0.5 + 0.5 * luck(3));
  const [across, down] = [(pixel.x - middle.x) / size, (pixel.y - middle.y) / size];
  const out = Math.hypot(across, down);
  const sunward = 0.45 * across - 0.9 * down;
  if (out >= 1) {
    const isShaded = !isHollow && Math.hypot(across + 0.25, down - 0.5) < 1;
    return isShaded ? scale(ground, 0.6) : ground;
  }
  if (isHollow && out < 0.75) return scale(colour, 0.8 - 0.55 * sunward);
  const rough = 0.2 * speckle(pixel.x, pixel.y) + 0.2 * luck(4);
  return scale(colour, (isHollow ? 1.05 : 0.7) + 0.42 * sunward + rough);
}

/** A city's landing field: a disc of concrete, ringed in its people's colour. */
function withPad(ground: Colour, x: number, y: number, paint: Colour): Colour {
  const [across, down] = [x - PAD.x, y + 0.5 - KEEL];
  const out = Math.hypot(across, down);
  if (out > PAD.radius + 1) return ground;
  const concrete = scale(PAD.colour, 0.92 + 0.16 * speckle(x >> 3, y >> 3));
  const ringed = mix(concrete, paint, 0.3 * smoothstep(1.2, 0, Math.abs(out - PAD.ring)));
  const spacing = (2 * Math.PI) / PAD.lamps;
  const angle = Math.round(Math.atan2(down, across) / spacing) * spacing;
  const lamp = {
    x: Math.round(PAD.ring * Math.cos(angle)),
    y: Math.round(PAD.ring * Math.sin(angle)),
  };
  const lit = lampLit(ringed, paint, Math.hypot(across - lamp.x, down - 0.5 - lamp.y));
  return mix(lit, ground, smoothstep(PAD.radius - 0.5, PAD.radius + 1, out));
}

function lampLit(ground: Colour, lamp: Colour, distance: number): Colour {
  return distance < 1
    ? mix(lamp, 0xffffff, 0.6)
    : mix(ground, lamp, 0.7 * Math.exp(-distance / 1.6));
}

/** A station's berth: deck plates with rows of lamps, open to the stars ahead of the nose. */
function dock(x: number, y: number, paint: Colour): Colour | undefined {
  const out = Math.abs(y + 0.5 - KEEL);
  const toEdge = DOCK.mouth - x + Math.max(0, out - 24);
  if (toEdge < 0) return undefined;
  if (toEdge < 3) return wrapIndex(x + y, 6) < 3 ? DOCK.hazard : DOCK.seam;
  const isSeam = wrapIndex(x, 8) === 0 || Math.floor(out) % 8 === 7;
  const plate = isSeam ? DOCK.seam : scale(DOCK.plate, 0.9 + 0.2 * speckle(x >> 3, (y + 4) >> 3));
  return lampLit(plate, paint, Math.hypot(wrapIndex(x, 16) - 8, out - 31.5));
}
