/** Planets and moons, as they look from space. */
import { isGround } from "../../content/terrains.ts";
import { type Colour, mix } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import { finished } from "../../core/gradual.ts";
import type { Pixels } from "../../core/pixels.ts";
import { Recent } from "../../core/recent.ts";
import type { Place, StarSystem, World } from "../../world/space/types.ts";
import { gradient } from "../shaders.ts";
import { lookDice } from "./dice.ts";
import { faceOf } from "./globe/face.ts";
import { poseOf } from "./globe/pose.ts";
import { Rings } from "./globe/rings.ts";
import { HALO_HEIGHT, type Setting, Shading } from "./globe/shading.ts";
import { airOf, paletteOf, thicknessOf } from "./palettes.ts";
import { daylightOf, Radiance } from "./radiance.ts";
import { type Baking, bakingSprite, over, type Sampler } from "./sprite.ts";
import { onBall, unit } from "./vector.ts";

export interface WorldView {
  /** In pixels. Rings and air lie outside it. */
  radius: number;
  sunward: Point;
  day: number;
}

/** The star is put a little to the viewer's side, so that more than half of a world is lit. */
const SUN_RISE = 0.42;
/** From this radius, a world has pixels enough to need fewer samples in each. */
const LARGE_RADIUS = 28;
/** A giant's air has no edge to pile up at, so it shows less than its depth would suggest. */
const GIANT_HAZE = 0.4;
const BLUE_AIR = 0x5fb4ff;

/** Enough for every planet on a map and in the almanac. */
const kept = new Recent<Pixels>(32);

/** A planet or moon, in the middle of its picture. */
export function bakeWorld(system: StarSystem, place: Place, view: WorldView): Pixels {
  return finished(bakingWorld(system, place, view));
}

export function bakingWorld(system: StarSystem, place: Place, view: WorldView): Baking {
  if (!place.world) throw new RangeError(`${place.name} is not a planet or a moon`);
  const setting = settingOf(system, place, place.world, view);
  const { radius } = view;
  const spread = setting.rings?.reach() ?? { x: 0, y: 0 };
  const reach = (rings: number) => radius * Math.max(1 + HALO_HEIGHT, rings);
  const sample = samplerOf(setting);
  return bakingSprite(
    { x: reach(spread.x), y: reach(spread.y) },
    (x, y) => sample(x / radius, y / radius),
    radius < LARGE_RADIUS ? 3 : 2,
  );
}

/** The same, for a small picture that is drawn again with every frame. It must not be changed. */
export function keptWorld(system: StarSystem, place: Place, view: WorldView): Pixels {
  const { radius, sunward, day } = view;
  const key = [system.seed, system.n, place.id, radius, sunward.x, sunward.y, day].join("/");
  return kept.get(key, () => bakeWorld(system, place, view));
}

function settingOf(system: StarSystem, place: Place, world: World, view: WorldView): Setting {
  const pose = poseOf(lookDice(system, place, "pose"), place, world, view.day);
  const sun = unit(view.sunward.x, view.sunward.y, SUN_RISE);
  const hue = gradient(paletteOf(system, place, world).land, 0.7);
  const ringDice = lookDice(system, place, "rings");
  return {
    face: faceOf(system, place, world),
    pose,
    sun,
    daylight: Radiance.of(daylightOf(system.star)),
    rings: world.hasRings ? new Rings(ringDice, pose.y, sun, hue) : undefined,
    air: hazeOf(world, hue),
  };
}

function hazeOf(world: World, hue: Colour): Setting["air"] {
  const air = airOf(world);
  if (!isGround(world.terrain)) return { colour: hue, thickness: GIANT_HAZE };
  if (!air) return { colour: 0, thickness: 0 };
  const colour = mix(air.skyColour, BLUE_AIR, air.isBreathable ? 0.45 : 0);
  return { colour, thickness: thicknessOf(world) };
}

/** Takes points in radii. */
function samplerOf(setting: Setting): Sampler {
  const shading = new Shading(setting);
  const { rings, daylight } = setting;
  return (x, y) => {
    const reach = Math.sqrt(x * x + y * y);
    const ring = rings?.fleckAt(x, y, daylight);
    if (reach >= 1) return over(ring, shading.haloAt(x, y, reach));
    const isInFront = rings !== undefined && rings.depthAt(x, y) > onBall(x, y).z;
    return over(isInFront ? ring : undefined, shading.groundAt(x, y));
  };
}
