/** Patched hulls roped together, strung with lamps, passing a world that they won't land on. */
import { type Colour, mix, scale } from "../../../core/colour.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { chosen, clouds, speckle } from "../../noise.ts";
import { gradient, lit } from "../../shaders.ts";
import { halo, type Moon, moonAt } from "./scenery.ts";

interface Hull {
  x: number;
  y: number;
  /** Half its length, and half its height. */
  reach: number;
  girth: number;
}

const NEBULA = [0x03060a, 0x061418, 0x103428, 0x3c6030];
const PATCHES = [0x98a0a0, 0xb8d85c, 0xb86840, 0x708890, 0xd0c8a8, 0x889098, 0x587878];
const FLAME = 0x90ffb0;
const LAMP = 0xffe080;
const FLAGSHIP: Hull = { x: 0.15, y: 0.42, reach: 0.52, girth: 0.115 };
const TENDERS: Hull[] = [
  { x: -0.78, y: 0.2, reach: 0.2, girth: 0.055 },
  { x: -0.62, y: 0.7, reach: 0.25, girth: 0.07 },
  { x: 0.98, y: 0.17, reach: 0.14, girth: 0.04 },
];
const HULLS = [FLAGSHIP, ...TENDERS];
const WORLD: Moon = {
  x: 1.1,
  y: 2.1,
  radius: 1.45,
  light: { x: -0.2, y: -1, z: -0.2 },
  ground: (x, y) => mix(0x184858, 0xa8c880, smoothstep(0.4, 0.7, clouds(x * 7 + 20, y * 16 + 30))),
  air: 0x80d890,
};

export function driftHomeland(x: number, y: number): Colour {
  for (const hull of HULLS) {
    const colour = hullAt(hull, x, y);
    if (colour !== undefined) return colour;
  }
  let colour = ropeAt(x, y) ?? moonAt(WORLD, x, y) ?? nebulaAt(x, y);
  for (const { x: middle, y: keel, reach, girth } of HULLS) {
    const astern = middle - reach - x;
    if (astern > -girth) colour = lit(colour, FLAME, 2 * halo(astern / 4, y - keel, girth / 3.2));
  }
  return colour;
}

function nebulaAt(x: number, y: number): Colour {
  const height = Math.hypot(x - WORLD.x, y - WORLD.y) - WORLD.radius;
  const density = smoothstep(0.3, 0.9, clouds(x * 1.6 + 11, y * 2.6 + x + 5));
  return lit(gradient(NEBULA, density), 0x80d890, 0.5 * Math.exp(-height * 20));
}

function hullAt(hull: Hull, x: number, y: number): Colour | undefined {
  const along = (x - hull.x) / hull.reach;
  if (Math.abs(along) > 1) return undefined;
  const down = (y - hull.y) / hull.girth;
  const section = Math.floor(along * 4);
  const taper = Math.min(1, (1 - along) * 2.2, 0.5 + (along + 1) * 3);
  const fin = along > -0.85 && along < -0.4 ? -1 - along * 2.4 : 0;
  const cabins = down < 0 && Math.abs(along) < 0.5 ? speckle(section, 3) * 0.9 : 0;
  if (Math.abs(down) > taper + Math.max(fin, cabins)) return undefined;
  const isPorthole = Math.abs(down) < 0.12 && (x * 14 + 50) % 1 < 0.4;
  if (isPorthole) return LAMP;
  const patch = speckle(Math.floor(along * 5 + Math.floor(down) * 0.5), Math.floor(down + hull.x));
  return scale(chosen(PATCHES, patch), 0.95 - 0.65 * smoothstep(-0.9, 0.9, down));
}

function ropeAt(x: number, y: number): Colour | undefined {
  for (const tender of TENDERS) {
    const along = (x - FLAGSHIP.x) / (tender.x - FLAGSHIP.x);
    if (along < 0 || along > 1) continue;
    const rope = FLAGSHIP.y + (tender.y - FLAGSHIP.y) * along + 0.3 * along * (1 - along);
    if (Math.abs(y - rope) < 0.011) return (along * 10) % 1 < 0.3 ? LAMP : 0x485848;
  }
  return undefined;
}
