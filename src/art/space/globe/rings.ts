import { type Colour, mix, scale } from "../../../core/colour.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Point } from "../../../core/geometry.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { gradient } from "../../shaders.ts";
import { Radiance } from "../radiance.ts";
import type { Fleck } from "../sprite.ts";
import { along, dot3, type Vector } from "../vector.ts";
import { billows, type Field } from "./fields.ts";

const DUSTS = [0xe8c898, 0xf0dcb8, 0xd0d8e8, 0xd8b090];
/** What is left of a ring's light in the world's shadow. */
const SHADOWED = 0.025;

/** Rings round a world of radius 1. */
export class Rings {
  private readonly inner: number;
  private readonly outer: number;
  /** Each as a share of the way out. */
  private readonly gaps: number[];
  private readonly ringlets: Field;
  private readonly colours: Colour[];

  /** `axis` is the world's, `sun` points to its star, and `hue` is a colour of the world's own. */
  constructor(
    dice: Dice,
    private readonly axis: Vector,
    private readonly sun: Vector,
    hue: Colour,
  ) {
    this.inner = dice.between(1.26, 1.42);
    this.outer = dice.between(1.78, 1.9);
    this.gaps = [dice.between(0.6, 0.76), ...(dice.chance(0.35) ? [dice.between(0.2, 0.3)] : [])];
    this.ringlets = billows(dice, 7, 2);
    const dust = mix(dice.pick(DUSTS), hue, 0.2);
    this.colours = [scale(dust, 0.6), dust, mix(dust, 0xffffff, 0.15), mix(dust, 0x707080, 0.55)];
  }

  /** How far they spread across and down the screen. */
  reach(): Point {
    const spread = (lean: number) => this.outer * Math.sqrt(1 - lean * lean);
    return { x: spread(this.axis.x), y: spread(this.axis.y) };
  }

  /** How near the viewer their plane is, behind a point on the screen. */
  depthAt(x: number, y: number): number {
    return -(x * this.axis.x + y * this.axis.y) / this.axis.z;
  }

  fleckAt(x: number, y: number, daylight: Radiance): Fleck | undefined {
    const point = { x, y, z: this.depthAt(x, y) };
    const out = this.shareOut(point);
    const cover = this.densityAt(out);
    if (cover === 0) return undefined;
    const sunward = dot3(point, this.sun);
    const offAxis = Math.sqrt(dot3(point, point) - sunward * sunward);
    const sunlit = sunward > 0 ? 1 : Math.max(SHADOWED, smoothstep(0.94, 1.04, offAxis));
    const colour = Radiance.of(gradient(this.colours, out));
    return { light: daylight.off(colour).times(cover * sunlit * (0.85 + 0.13 * sunward)), cover };
  }

  /** How much of the sun they hide from a point on the world. */
  shadowOn(point: Vector): number {
    const distance = -dot3(point, this.axis) / dot3(this.sun, this.axis);
    if (!(distance > 0 && distance < this.outer + 1)) return 0;
    return 0.85 * this.densityAt(this.shareOut(along(point, this.sun, distance)));
  }

  private shareOut(point: Vector): number {
    return (Math.sqrt(dot3(point, point)) - this.inner) / (this.outer - this.inner);
  }

  private densityAt(out: number): number {
    if (out <= 0 || out >= 1) return 0;
    let density = Math.min(1, 0.88 + 0.4 * this.ringlets({ x: out, y: 0, z: 0 }));
    for (const gap of this.gaps) density *= smoothstep(0.045, 0.08, Math.abs(out - gap));
    return density * smoothstep(-0.1, 0.16, out);
  }
}
