/** A system seen from above: its star, frost line, belt, orbits and places. */
import { dangerOf } from "../../../../content/dangers.ts";
import { TERRAINS } from "../../../../content/terrains.ts";
import { mix } from "../../../../core/colour.ts";
import { distanceBetween } from "../../../../core/geometry.ts";
import { lerp } from "../../../../core/numbers.ts";
import { FULL_TURN, minus, polar } from "../../../../core/vectors.ts";
import { isFailing } from "../../../../world/space/beacons.ts";
import type { Place } from "../../../../world/space/types.ts";
import type { Dial } from "../../../maps/dial.ts";
import { deepened } from "../../../maps/ink.ts";
import { FROST_COLOUR } from "../../../maps/marks.ts";
import { speckle } from "../../../noise.ts";
import { element, group, hex, path } from "../markup.ts";
import { placed, stop, stroked } from "../paints.ts";
import { line, polygon } from "../shapes.ts";
import { portraitOf, RUBBLE } from "./globes.ts";
import { circle, glow } from "./shapes.ts";
import { CITY_SIGN, wreckSign } from "./signs.ts";
import {
  type Body,
  globeRadius,
  namePlaces,
  orbitPoint,
  type SystemLayout,
} from "./system-layout.ts";
import { drawTag } from "./tags.ts";

const TRACK = 0x7088b8;
const WHITE = 0xffffff;
export const ORBIT_PEN = stroked(TRACK, 1.1, 0.55);
export const FROST_PEN = { ...stroked(FROST_COLOUR, 1.8, 0.9), "stroke-dasharray": "2 6" };
const ORBIT_STEPS = 180;
/** The bright trail behind a planet, in steps of its orbit. Shorter ones are laid over longer. */
const WAKES = [44, 36, 29, 22, 16, 11, 7, 4];
const ROCKS = 1100;
const LEAST_BELT = 22;

export function drawDial(layout: SystemLayout, day: number): string {
  const { dial, bodies, wrecks } = layout;
  const warnings = wrecks.map(({ at, beacon }) =>
    placed(at, wreckSign(dangerOf(beacon.danger).colour, isFailing(beacon, day))),
  );
  return [
    drawFrostLine(dial),
    drawStar(dial),
    group({ id: "orbits" }, ...bodies.map((body) => drawTrack(layout, body))),
    group({ id: "places" }, ...bodies.map((body) => drawBody(dial, body))),
    group({ id: "wrecks" }, ...warnings),
    group({ id: "names" }, ...namePlaces(layout).map(drawTag)),
  ].join("");
}

function drawStar({ centre, radius, starRadius, system }: Dial): string {
  const { colour } = system.star;
  const face = [stop(0, WHITE, 1), stop(0.7, mix(colour, WHITE, 0.5), 1), stop(1, colour, 1)];
  return [
    glow("starlight", deepened(colour, 2.5), 0.36),
    glow("corona", deepened(colour, 1.5), 1),
    element("radialGradient", { id: "star" }, ...face),
    circle(centre, radius, { fill: "url(#starlight)" }),
    circle(centre, starRadius * 3, { fill: "url(#corona)" }),
    circle(centre, starRadius * 0.75, { fill: "url(#star)" }),
  ].join("");
}

/** Nothing, if it falls off the dial. */
function drawFrostLine(dial: Dial): string {
  const reach = dial.reach(dial.system.frostLineAu);
  if (reach > dial.radius || reach < dial.starRadius) return "";
  const outermost = dial.radius * 1.15;
  const edge = reach / outermost;
  const chill = [
    stop(edge, FROST_COLOUR, 0),
    stop(edge, FROST_COLOUR, 0.13),
    stop(1, FROST_COLOUR, 0),
  ];
  return (
    element("radialGradient", { id: "chill" }, ...chill) +
    circle(dial.centre, outermost, { fill: "url(#chill)" }) +
    circle(dial.centre, reach, FROST_PEN)
  );
}

function drawTrack({ dial, bodies }: SystemLayout, { at, place }: Body): string {
  if (place.type === "belt") return drawBelt(dial, place);
  const planet = bodies.find((body) => body.place.id === place.parent);
  if (planet) return circle(planet.at, distanceBetween(planet.at, at), stroked(TRACK, 0.7, 0.45));
  if (!place.world) return "";
  const points = Array.from({ length: ORBIT_STEPS }, (_, step) =>
    orbitPoint(dial, place.orbit, dial.angleOf(at) - (step * FULL_TURN) / ORBIT_STEPS),
  );
  const wake = stroked(TERRAINS[place.world.terrain].colour, 2.2, 0.16);
  const wakes = WAKES.map((steps) => path(line(...points.slice(0, steps)), wake));
  return path(polygon(points), ORBIT_PEN) + wakes.join("");
}

function drawBelt(dial: Dial, { orbit, widthAu = 0 }: Place): string {
  const inner = dial.reach(orbit.semiMajorAxisAu - widthAu / 2);
  const outer = Math.max(inner + LEAST_BELT, dial.reach(orbit.semiMajorAxisAu + widthAu / 2));
  const rocks = Array.from({ length: ROCKS }, (_, rock) => {
    const depth = (speckle(rock, 1) + speckle(rock, 2)) / 2;
    const at = dial.polar(lerp(inner, outer, depth), speckle(rock, dial.system.n + 3) * FULL_TURN);
    return circle(at, 0.6 + 1.3 * speckle(rock, 0) ** 4, {});
  });
  const dust = circle(dial.centre, (inner + outer) / 2, stroked(RUBBLE, outer - inner, 0.05));
  return dust + group({ fill: hex(RUBBLE), "fill-opacity": 0.55 }, ...rocks);
}

/** A city's sign stands on the night side, where it hides least. */
function drawBody(dial: Dial, { at, place }: Body): string {
  const radius = globeRadius(place);
  const city = placed(polar(-dial.angleOf(at), radius * 0.7), CITY_SIGN);
  const portrait = portraitOf(dial.system, place, radius, minus(dial.centre, at));
  return placed(at, portrait, place.city ? city : "");
}
