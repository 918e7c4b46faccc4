/** Small portraits of places, each centred on 0,0, in the colours that they have in flight. */
import { isGround } from "../../../../content/terrains.ts";
import type { Colour } from "../../../../core/colour.ts";
import type { Point } from "../../../../core/geometry.ts";
import { ORIGIN } from "../../../../core/geometry.ts";
import { RADIANS_PER_DEGREE } from "../../../../core/maths.ts";
import { angleOf, FULL_TURN, polar } from "../../../../core/vectors.ts";
import type { Place, StarSystem, World } from "../../../../world/space/types.ts";
import { chosen, speckle } from "../../../noise.ts";
import { airOf, type Palette, paletteOf } from "../../../space/palettes.ts";
import { THEME } from "../../../theme.ts";
import { element, group, hex, path, short } from "../markup.ts";
import { stop, stroked } from "../paints.ts";
import { polygon } from "../shapes.ts";
import { circle } from "./shapes.ts";
import { kindSign, STATION_SIGN } from "./signs.ts";

export const RUBBLE = 0xc8bcb4;
/** How far rings reach, in radii. */
export const RING_SPREAD = 1.75;
/** A globe is drawn at this radius, then scaled. */
const R = 10;
const BANDS = 11;
const LANDS = 9;
const COAST_POINTS = 14;

/** What every globe refers to. The shade is that of light from the right. */
export const GLOBE_DEFS =
  element("clipPath", { id: "globe" }, circle(ORIGIN, R, {})) +
  element(
    "radialGradient",
    { id: "shade", cx: 0.95, cy: 0.5, r: 0.9 },
    stop(0, THEME.bright, 0.25),
    stop(0.35, THEME.space, 0),
    stop(0.62, THEME.space, 0.25),
    stop(0.85, THEME.space, 0.8),
  );

export function isGiant({ terrain }: World): boolean {
  return !isGround(terrain);
}

/** `sunward` points to the star, with y down. */
export function portraitOf(
  system: StarSystem,
  place: Place,
  radius: number,
  sunward: Point,
): string {
  const { world } = place;
  if (!world) return place.type === "station" ? STATION_SIGN : kindSign("rubble-field", RUBBLE);
  const palette = paletteOf(system, place, world);
  const grain = system.n * 100 + system.places.indexOf(place);
  const air = airOf(world);
  const tilt = `rotate(${short(-Math.min(world.tiltDeg, 35))})`;
  const face = isGiant(world) ? bandsOf(palette, grain) : landsOf(world, palette, grain);
  const rings = (sweep: 0 | 1) =>
    world.hasRings ? group({ transform: tilt }, halfRings(palette.land[3] ?? RUBBLE, sweep)) : "";
  const light = `rotate(${short(angleOf(sunward) / RADIANS_PER_DEGREE)})`;
  return group(
    { transform: `scale(${short(radius / R)})` },
    rings(1),
    air ? circle(ORIGIN, R + 0.3, stroked(air.skyColour, 1.2, 0.45)) : "",
    group({ "clip-path": "url(#globe)", transform: tilt }, face),
    circle(ORIGIN, R + 0.1, { fill: "url(#shade)", transform: light }),
    rings(0),
  );
}

function bandsOf({ land }: Palette, grain: number): string {
  const bands = Array.from({ length: BANDS }, (_, band) => {
    const colour = chosen(land, speckle(grain, band));
    const top = short(-R - 2 + (band * 2 * R) / BANDS);
    return path(`M${-R} ${top}q${R} 3 ${2 * R} 0V${R}H${-R}Z`, { fill: hex(colour) });
  });
  return bands.join("");
}

function landsOf({ terrain }: World, { land, deep, bright }: Palette, grain: number): string {
  const ground = terrain === "ocean" ? bright : (land[2] ?? RUBBLE);
  const inks =
    terrain === "barren" || terrain === "desert" ? land : [deep, ...land.slice(1, 3), deep];
  const patches = Array.from({ length: LANDS }, (_, patch) => {
    const middle = polar(patch * 2.4 + grain, R * Math.sqrt((patch + 0.5) / LANDS));
    const coast = Array.from({ length: COAST_POINTS }, (_, step) => {
      const reach = 2 + 2 * speckle(grain + patch, step);
      const { x, y } = polar((step * FULL_TURN) / COAST_POINTS, reach);
      return { x: middle.x + x * 1.3, y: middle.y + y * 0.8 };
    });
    return path(polygon(coast), {
      fill: hex(inks[patch % inks.length] ?? deep),
      opacity: 0.8,
    });
  });
  return circle(ORIGIN, R, { fill: hex(ground) }) + patches.join("");
}

/** The far half with a sweep of 1, and the near half with 0. */
function halfRings(colour: Colour, sweep: 0 | 1): string {
  const arc = (reach: number, width: number) =>
    path(
      `M${-reach} 0A${reach} ${short(reach * 0.3)} 0 0 ${sweep} ${reach} 0`,
      stroked(colour, width, 0.85),
    );
  return arc(R * RING_SPREAD - 3, 1.5) + arc(R * RING_SPREAD, 0.7);
}
