/** The laser: its beam while it fires, and otherwise its sights. */
import { distanceBetween, type Point, plus } from "../../core/geometry.ts";
import { lengthOf, minus, movedToward, polar } from "../../core/vectors.ts";
import { LASER_RANGE, rockInSights } from "../../game/flight/laser.ts";
import type { Flight } from "../../game/flight/state.ts";
import { ROCK_RADIUS } from "../../world/space/locale-rocks.ts";
import type { Camera } from "./camera.ts";
import type { Canvas } from "./canvas.ts";
import { paintBeam } from "./jets.ts";

const SIGHTS = { colour: 0x48a8a0, gap: 2 };

export function paintFiring(canvas: Canvas, camera: Camera, flight: Flight, tick: number): void {
  const { heading } = flight.craft;
  const rock = rockInSights(flight);
  const end = rock
    ? struckAt(camera.project(rock), ROCK_RADIUS[rock.size], camera.craft, heading)
    : plus(camera.craft, polar(heading, LASER_RANGE));
  paintBeam(canvas, camera.craft, heading, end, rock !== undefined, tick);
}

/** The point on a rock's near face that is closest to where the craft points. */
function struckAt(rock: Point, radius: number, craft: Point, heading: number): Point {
  const abreast = plus(craft, polar(heading, distanceBetween(craft, rock)));
  const aim = movedToward(rock, abreast, radius * 0.6);
  const depth = Math.sqrt((radius * 0.9) ** 2 - lengthOf(minus(aim, rock)) ** 2);
  return movedToward(aim, craft, depth);
}

/** Corners round the rock that the laser would cut. */
export function paintSights(canvas: Canvas, camera: Camera, flight: Flight): void {
  const rock = rockInSights(flight);
  if (!rock) return;
  const { x, y } = camera.project(rock);
  const across = Math.ceil(ROCK_RADIUS[rock.size]) + SIGHTS.gap;
  const [left, right] = [Math.round(x) - across, Math.round(x) + across];
  canvas.put({ x: left, y: y - across + 1 }, "┌", SIGHTS.colour);
  canvas.put({ x: right, y: y - across + 1 }, "┐", SIGHTS.colour);
  canvas.put({ x: left, y: y + across - 1 }, "└", SIGHTS.colour);
  canvas.put({ x: right, y: y + across - 1 }, "┘", SIGHTS.colour);
}
