/** How a world of radius 1 and its air take the light. */
import { type Colour, mix } from "../../../core/colour.ts";
import { clamp, smoothstep } from "../../../core/numbers.ts";
import { Radiance } from "../radiance.ts";
import type { Fleck } from "../sprite.ts";
import { along, dot3, onBall, unit, type Vector } from "../vector.ts";
import type { Face } from "./face.ts";
import { inPose, type Pose } from "./pose.ts";
import type { Rings } from "./rings.ts";

export interface Setting {
  face: Face;
  pose: Pose;
  sun: Vector;
  daylight: Radiance;
  rings: Rings | undefined;
  air: { colour: Colour; thickness: number };
}

/** In radii above the ground. */
export const HALO_HEIGHT = 0.16;
const HALO_FALL = 30;
const DUSK = Radiance.of(0xff8a4a);
/** The night side is lit a little by the stars, and never quite sinks into space. */
const STARLIGHT = Radiance.of(0x161e38);
const NIGHT = Radiance.of(0x0a1024);
/** How far toward the sun, in radii, a slope is felt for and a cloud throws its shadow from. */
const SLOPE_STEP = 0.03;
const CLOUD_STEP = 0.05;
const GLINT = { tightness: 70, strength: 0.5 };
const LAMP_STRENGTH = 1.1;

export class Shading {
  private readonly air: Radiance;
  private readonly lamps: Radiance;
  /** The sun's direction in the world's own axes. */
  private readonly ownSun: Vector;
  /** The way that water faces when it mirrors the sun at the viewer. */
  private readonly mirror: Vector;

  constructor(private readonly setting: Setting) {
    const { air, daylight, face, pose, sun } = setting;
    this.air = daylight.off(Radiance.of(air.colour)).times(air.thickness);
    this.lamps = Radiance.of(face.lampColour).times(LAMP_STRENGTH);
    this.ownSun = inPose(pose, sun);
    this.mirror = unit(sun.x, sun.y, sun.z + 1);
  }

  /** A point on the disc. */
  groundAt(x: number, y: number): Fleck {
    const { face, pose, sun, daylight, rings, air } = this.setting;
    const normal = onBall(x, y);
    const at = inPose(pose, normal);
    const facing = dot3(normal, sun);
    const patch = face.patchAt(at);
    const cloud = face.cloudAt(at);
    const water = (patch.wetness ?? 0) * (1 - cloud);

    const day = smoothstep(-0.1, 0.25, facing) * (1 - (rings?.shadowOn(normal) ?? 0));
    const sunshine = day > 0 ? day * this.sunshineAt(at, facing, cloud) : 0;
    const dusk = air.thickness * 0.1 * Math.exp(-(((facing - 0.05) / 0.09) ** 2));
    const falling = STARLIGHT.plus(daylight, sunshine).plus(DUSK, dusk);
    const glint = water * day * Math.max(0, dot3(normal, this.mirror)) ** GLINT.tightness;
    const rim = (1 - normal.z) ** 2.4 * (0.03 + 1.3 * smoothstep(-0.25, 0.6, facing));

    let light = falling
      .off(Radiance.of(mix(patch.colour, face.cloudColour, cloud)))
      .plus(NIGHT)
      .plus(daylight, glint * GLINT.strength)
      .plus(this.air, rim + 0.02 * day);
    if (patch.glow) light = light.plus(Radiance.of(patch.glow), 1 - cloud * 0.85);
    if (facing < 0.1 && !patch.wetness) {
      const showing = smoothstep(0.1, -0.12, facing) * (1 - cloud * 0.7);
      light = light.plus(this.lamps, face.citiesAt(at) * showing);
    }
    return { light, cover: 1 };
  }

  /** A point off the disc, `reach` radii from its middle. */
  haloAt(x: number, y: number, reach: number): Fleck | undefined {
    const { sun, air } = this.setting;
    if (air.thickness === 0 || reach > 1 + HALO_HEIGHT) return undefined;
    const facing = (x * sun.x + y * sun.y) / reach;
    const density = Math.exp(HALO_FALL * (1 - reach)) - Math.exp(-HALO_FALL * HALO_HEIGHT);
    const strength = 0.025 + 0.55 * smoothstep(-0.3, 0.8, facing);
    return { light: this.air.times(density * strength), cover: 0 };
  }

  /** The strength of the sun on a point, allowing for its slope and for the shadows of clouds. */
  private sunshineAt(at: Vector, facing: number, cloud: number): number {
    const { heightAt, cloudAt } = this.setting.face;
    const level = along(this.ownSun, at, -facing);
    const rise = heightAt ? heightAt(along(at, level, SLOPE_STEP)) - heightAt(at) : 0;
    const slope = clamp(rise / SLOPE_STEP, -0.45, 0.45) * (1 - cloud);
    const shadow = cloudAt(along(at, level, CLOUD_STEP)) * (1 - cloud);
    return Math.max(0.03, 0.16 + 1.05 * (facing - slope)) * (1 - 0.6 * shadow);
  }
}
