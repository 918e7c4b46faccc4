/** The star and the planets of a dial, as spheres. `offset` takes the dial's points to the view's. */
import { type Box, ORIGIN, type Point, plus } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import type { Place } from "../../world/space/types.ts";
import { bakeSun } from "../space/sun.ts";
import { keptWorld } from "../space/worlds.ts";
import type { Dial } from "./dial.ts";
import { boxOfDisc } from "./ink.ts";
import { drawCentred } from "./sprites.ts";

export function paintStar(view: Surface, dial: Dial, offset: Point = ORIGIN): void {
  const sprite = bakeSun(dial.system.star, Math.round(dial.starRadius));
  drawCentred(view, sprite, plus(dial.centre, offset));
}

/** It is lit from the star. Returns the cells that it touches. */
export function paintGlobe(
  view: Surface,
  dial: Dial,
  planet: Place,
  day: number,
  offset: Point = ORIGIN,
): Box {
  const onDial = dial.pointOf(planet, day);
  const angle = dial.angleOf(onDial);
  const sunward = { x: -Math.cos(angle), y: Math.sin(angle) };
  const radius = dial.sizeOf(planet);
  const centre = plus(onDial, offset);
  drawCentred(view, keptWorld(dial.system, planet, { radius, sunward, day }), centre);
  return boxOfGlobe(centre, radius);
}

export function boxOfGlobe({ x, y }: Point, radius: number): Box {
  return boxOfDisc({ x: Math.round(x), y: Math.round(y) }, radius);
}
