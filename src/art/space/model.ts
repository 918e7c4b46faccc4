import type { Colour } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import { lerp, smoothstep } from "../../core/numbers.ts";
import { Radiance } from "./radiance.ts";
import type { Solid } from "./solids.ts";
import { type Baking, bakingSprite, type Fleck } from "./sprite.ts";
import { dot3, unit, type Vector } from "./vector.ts";

/** One colour, or a colour for each whole pixel. */
export type Paint = Colour | ((x: number, y: number) => Colour);

interface Part {
  solid: Solid;
  paint: Paint;
  isGlowing: boolean;
}

const SUN_RISE = 0.55;
/** Enough light from elsewhere that the shaded side keeps its shape. */
const FILL = Radiance.of(0x343e5c);
const SHADOW = { length: 1.4, left: 0.3 };
const SHINE = { tightness: 24, strength: 0.25 };
/** The share of a lamp's light that spills on the pixels beside it. */
const LAMP_SPILL = 0.06;
const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** Something built, in pixels from its middle. Each part lies over, and shadows, those before it. */
export class Model {
  private readonly parts: Part[] = [];
  private readonly lamplight = new Map<number, Radiance>();
  private readonly reach = { x: 1, y: 1 };

  add(solid: Solid, paint: Paint): void {
    this.fit({ solid, paint, isGlowing: false });
  }

  /** A part that shines by its own light. */
  glow(solid: Solid, paint: Paint): void {
    this.fit({ solid, paint, isGlowing: true });
  }

  /** Lights the one pixel that holds a point, so that it stays sharp. */
  lamp(at: Point, colour: Colour): void {
    for (const step of NEIGHBOURS) {
      const key = keyOf(at.x + step.x, at.y + step.y);
      const strength = LAMP_SPILL ** (Math.abs(step.x) + Math.abs(step.y));
      const before = this.lamplight.get(key) ?? Radiance.NONE;
      this.lamplight.set(key, before.plus(Radiance.of(colour), strength * 1.2));
    }
    this.stretchTo({ x: Math.abs(at.x) + 2, y: Math.abs(at.y) + 2 });
  }

  /** Lamps evenly spaced along a line, with one at each end. */
  lamps(from: Point, to: Point, count: number, colour: Colour): void {
    for (let index = 0; index < count; index++) {
      const share = index / Math.max(1, count - 1);
      this.lamp({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }, colour);
    }
  }

  /** `isMissing` says where it has been torn away. */
  baking(sunward: Point, daylight: Colour, isMissing?: (x: number, y: number) => boolean): Baking {
    const sun = unit(sunward.x, sunward.y, SUN_RISE);
    const white = Radiance.of(daylight);
    return bakingSprite(this.reach, (x, y) => {
      const body = isMissing?.(x, y) ? undefined : this.fleckAt(x, y, sun, white);
      const lamp = this.lamplight.get(keyOf(x, y));
      if (!lamp) return body;
      const dimming = 1 - smoothstep(0.3, 0.8, Math.max(lamp.red, lamp.green, lamp.blue));
      return { light: lamp.plus(body?.light ?? Radiance.NONE, dimming), cover: body?.cover ?? 0 };
    });
  }

  private fleckAt(x: number, y: number, sun: Vector, daylight: Radiance): Fleck | undefined {
    for (let index = this.parts.length - 1; index >= 0; index--) {
      const part = this.parts[index];
      const normal = part && normalOf(part.solid, x, y);
      if (!normal) continue;
      const { paint } = part;
      const colour = typeof paint === "number" ? paint : paint(Math.floor(x), Math.floor(y));
      if (part.isGlowing) return { light: Radiance.of(colour), cover: 1 };
      const isShadowed = this.isCovered(
        x + sun.x * SHADOW.length,
        y + sun.y * SHADOW.length,
        index,
      );
      const sunshine = daylight.times(isShadowed ? SHADOW.left : 1);
      const shine = Math.max(0, dot3(normal, unit(sun.x, sun.y, sun.z + 1))) ** SHINE.tightness;
      const falling = FILL.plus(sunshine, 1.1 * Math.max(0, dot3(normal, sun)) ** 1.3);
      const light = falling.plus(sunshine, shine * SHINE.strength).off(Radiance.of(colour));
      return { light, cover: 1 };
    }
    return undefined;
  }

  private isCovered(x: number, y: number, above: number): boolean {
    return this.parts.some(
      ({ solid, isGlowing }, index) => index > above && !isGlowing && normalOf(solid, x, y),
    );
  }

  private fit(part: Part): void {
    this.parts.push(part);
    this.stretchTo(part.solid.least);
    this.stretchTo(part.solid.most);
  }

  private stretchTo({ x, y }: Point): void {
    this.reach.x = Math.max(this.reach.x, Math.abs(x));
    this.reach.y = Math.max(this.reach.y, Math.abs(y));
  }
}

function normalOf(solid: Solid, x: number, y: number): Vector | undefined {
  const { least, most } = solid;
  return x < least.x || x > most.x || y < least.y || y > most.y ? undefined : solid.normalAt(x, y);
}

/** No model is anywhere near 1,024 pixels across. */
function keyOf(x: number, y: number): number {
  return Math.floor(y) * 1024 + Math.floor(x);
}
