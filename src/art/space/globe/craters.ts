/** The surface of a world where nothing has happened but being hit. */
import { mix } from "../../../core/colour.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { gradient } from "../../shaders.ts";
import { along, dot3, unit, type Vector } from "../vector.ts";
import { type CrustMaker, rollSpot } from "./crust.ts";
import { billows, type Field } from "./fields.ts";

interface Crater {
  centre: Vector;
  radius: number;
}

const CRATERS = { min: 40, max: 60 };
const RADIUS = { least: 0.1, most: 0.34 };
/** In a crater's own radii. */
const RIM_REACH = 1.4;
const RAY_REACH = 6;
/** The newest few still have their rays. */
const FRESH_CRATERS = 3;
/** Craters are filed in cubes, so many to a radius, and so many each way from the middle. */
const CUBES = { toARadius: 3, eachWay: 4 };

export const barrenCrust: CrustMaker = (dice, { land, deep, bright }) => {
  const ground = billows(dice, dice.between(1.3, 2.2), 4);
  const spray = billows(dice, 5, 1);
  const plains = dice.between(-0.3, 0);
  const craters = Array.from({ length: dice.roll(CRATERS) }, (_, index) => {
    const size = index < FRESH_CRATERS ? 0.2 : dice.fraction() ** 3;
    return { centre: rollSpot(dice), radius: RADIUS.least + (RADIUS.most - RADIUS.least) * size };
  });
  const fresh = craters.slice(0, FRESH_CRATERS);
  const near = cratersNear(craters);
  return {
    heightAt: (at) => reliefOf(near(at), at),
    patchAt(at) {
      const height = ground(at);
      const dust = gradient(land, 0.62 + height * 0.4 + reliefOf(near(at), at) * 9);
      const flooded = mix(dust, deep, 0.55 * smoothstep(plains + 0.12, plains - 0.16, height));
      return { colour: mix(flooded, bright, raysOf(fresh, at, spray)) };
    },
  };
};

/** Gives the craters that may reach a point: a few, out of the dozens. */
function cratersNear(craters: readonly Crater[]): (at: Vector) => readonly Crater[] {
  const { toARadius, eachWay } = CUBES;
  const halfDiagonal = Math.sqrt(3) / toARadius / 2;
  const filed: Crater[][] = [];
  const touching = (middle: Vector) =>
    craters.filter(
      (crater) =>
        Math.sqrt(squaredReach(crater, middle)) < RIM_REACH + halfDiagonal / crater.radius,
    );
  return (at) => {
    const x = Math.round(at.x * toARadius);
    const y = Math.round(at.y * toARadius);
    const z = Math.round(at.z * toARadius);
    const side = 2 * eachWay + 1;
    const cube = ((x + eachWay) * side + y + eachWay) * side + z + eachWay;
    filed[cube] ??= touching({ x: x / toARadius, y: y / toARadius, z: z / toARadius });
    return filed[cube];
  };
}

/** How far a point is from a crater's middle, in that crater's radii, squared. */
function squaredReach({ centre, radius }: Crater, at: Vector): number {
  const x = at.x - centre.x;
  const y = at.y - centre.y;
  const z = at.z - centre.z;
  return (x * x + y * y + z * z) / (radius * radius);
}

function reliefOf(craters: readonly Crater[], at: Vector): number {
  let height = 0;
  for (const crater of craters) {
    const squared = squaredReach(crater, at);
    if (squared > RIM_REACH * RIM_REACH) continue;
    const rim = (RIM_REACH - Math.sqrt(squared)) / (RIM_REACH - 1);
    height += crater.radius * (squared < 1 ? 0.34 * squared - 0.24 : 0.1 * rim * rim);
  }
  return height;
}

function raysOf(craters: readonly Crater[], at: Vector, spray: Field): number {
  let whiteness = 0;
  for (const crater of craters) {
    const reach = Math.sqrt(squaredReach(crater, at));
    if (reach > RAY_REACH || reach < 0.8) continue;
    const away = along(at, crater.centre, -dot3(at, crater.centre));
    const ray = smoothstep(0, 0.35, spray(unit(away.x, away.y, away.z)) + 0.5 / reach ** 2);
    whiteness = Math.max(whiteness, 0.75 * ray * (1 - reach / RAY_REACH));
  }
  return whiteness;
}
