/** Which way a world's axis leans on the screen, and how far it has turned. */
import type { Dice } from "../../../core/dice.ts";
import { RADIANS_PER_DEGREE } from "../../../core/maths.ts";
import { FULL_TURN } from "../../../core/vectors.ts";
import { HOURS_PER_DAY } from "../../../world/space/orbit.ts";
import type { Place, World } from "../../../world/space/types.ts";
import { along, dot3, type Vector } from "../vector.ts";

/** The world's own axes, as they lie on the screen. `y` is toward its south pole. */
export interface Pose {
  x: Vector;
  y: Vector;
  z: Vector;
}

/** Every world leans a little, in degrees, and nods toward the viewer enough to open its rings. */
const LEAST_ROLL = 9;
const MOST_ROLL = 50;
const NOD = { least: 16, most: 24 };

export function poseOf(dice: Dice, place: Place, world: World, day: number): Pose {
  const lean = Math.min(MOST_ROLL, LEAST_ROLL + world.tiltDeg * 0.6);
  const roll = dice.pick([-1, 1]) * lean * RADIANS_PER_DEGREE;
  const nod = dice.between(NOD.least, NOD.most) * RADIANS_PER_DEGREE;
  const hours = place.survey.dayHours;
  const spin = hours ? FULL_TURN * (((day * HOURS_PER_DAY) / hours) % 1) : 0;

  const right = { x: Math.cos(roll), y: Math.sin(roll), z: 0 };
  const down = { x: -right.y, y: right.x, z: 0 };
  const [south, front] = turned(down, { x: 0, y: 0, z: 1 }, -nod);
  const [x, z] = turned(right, front, -spin);
  return { x, y: south, z };
}

/** A direction on the screen, in the world's own axes. */
export function inPose(pose: Pose, way: Vector): Vector {
  return { x: dot3(way, pose.x), y: dot3(way, pose.y), z: dot3(way, pose.z) };
}

/** Two axes turned in their plane, the first toward the second. */
function turned(a: Vector, b: Vector, angle: number): [Vector, Vector] {
  const origin = { x: 0, y: 0, z: 0 };
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [along(along(origin, a, cos), b, sin), along(along(origin, b, cos), a, -sin)];
}
