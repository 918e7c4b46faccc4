/** What lies under and around your ship when it is down. Pixels are counted from the ship's own corner. */
import { PEOPLES } from "../../content/peoples.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { cellsOf, type Point } from "../../core/geometry.ts";
import { smoothstep, sumOf, wrapIndex } from "../../core/numbers.ts";
import type { Pixels } from "../../core/pixels.ts";
import type { Berth } from "../../game/aboard/berth.ts";
import { speckle } from "../stars.ts";
import { LANDSCAPES, type Landscape } from "./grounds.ts";
import { KEEL } from "./hull.ts";

/** Undefined where the stars show. */
export type Shader = (x: number, y: number) => Colour | undefined;

const MIDDLE = { x: 34, y: KEEL };
const REACH = { x: 56, y: 42 };
const SHADOW = { colour: 0x080a18, share: 0.55, near: { x: -2, y: 4 }, far: { x: -7, y: 12 } };
const PLOT = 9;
const NEARBY_PLOTS = cellsOf({ x: -1, y: -1, width: 3, height: 3 });
const PAD = { radius: 31, colour: 0x3c3e48 };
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
    const colour = place.city ? withPad(ground, x, y, paint) : ground;
    const isShaded = hull.get(x - shadow.x, y - shadow.y) !== undefined;
    return isShaded ? mix(colour, SHADOW.colour, SHADOW.share) : colour;
  };
}

function awayFromShip({ x, y }: Point): number {
  return Math.hypot((x - MIDDLE.x) / REACH.x, (y - MIDDLE.y) / REACH.y);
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
  if (luck(0) >= share || awayFromShip(middle) < 0.8) return ground;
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
  const [across, down] = [x - MIDDLE.x - 9, y + 0.5 - MIDDLE.y];
  const beyond = Math.hypot(across, down) - PAD.radius - 3;
  if (beyond > 0) return ground;
  const concrete = scale(PAD.colour, 0.94 + 0.12 * speckle(x >> 3, y >> 3));
  const isRing = beyond > -3.4 && beyond < -2 && Math.sin(Math.atan2(down, across) * 24) > -0.3;
  return isRing
    ? mix(concrete, paint, 0.6)
    : mix(concrete, ground, 0.5 * smoothstep(-1.5, 0, beyond));
}

/** A station's berth: deck plates with rows of lamps, open to the stars ahead of the nose. */
function dock(x: number, y: number, paint: Colour): Colour | undefined {
  const out = Math.abs(y + 0.5 - KEEL);
  const toEdge = DOCK.mouth - x + Math.max(0, out - 24);
  if (toEdge < 0) return undefined;
  if (toEdge < 3) return wrapIndex(x + y, 6) < 3 ? DOCK.hazard : DOCK.seam;
  const isSeam = wrapIndex(x, 8) === 0 || Math.floor(out) % 8 === 7;
  const plate = isSeam ? DOCK.seam : scale(DOCK.plate, 0.9 + 0.2 * speckle(x >> 3, (y + 4) >> 3));
  const toLamp = Math.hypot(wrapIndex(x, 16) - 8, out - 31.5);
  return toLamp < 1 ? mix(paint, 0xffffff, 0.6) : mix(plate, paint, 0.7 * Math.exp(-toLamp / 2.2));
}
