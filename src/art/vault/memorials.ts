/** The pictures of the two ends: a headstone under the moon, and the way out at sunrise. */
import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Size } from "../../core/geometry.ts";
import { Gradual } from "../../core/gradual.ts";
import { smoothstep } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import { clouds, speckle } from "../noise.ts";
import { gradient, lit, type Shader, supersampled } from "../shaders.ts";
import type { Baking } from "../space/sprite.ts";
import type { Stone } from "./stone.ts";

/** In columns, and in rows from the picture's foot. */
export const HEADSTONE = { width: 34, height: 16 };

const NIGHT = [0x27305a, 0x10162e, 0x05070f];
const SUNRISE = [0xfff0c0, 0xffb060, 0xc880a0, 0x3858a0];
const TURF = 0x14281e;
const CANDLE = { x: 21.5, y: 7, colour: 0xffb060 };

/** Each takes longer than a frame. */
const pictures = new Gradual<Pixels>(2);

export function paintGrave(picture: Surface, stone: Stone): void {
  pictures.get(...graveOrder(picture, stone)).drawOn(picture, 0, 0);
}

export function prepareGrave(picture: Size, stone: Stone): Iterable<unknown> {
  return pictures.prepare(...graveOrder(picture, stone));
}

export function paintSunrise(picture: Surface): void {
  const { width, height } = picture;
  const begin = () => shading(picture, sunrise(2 * height));
  pictures.get(`sunrise/${width}/${height}`, begin).drawOn(picture, 0, 0);
}

function graveOrder(picture: Size, stone: Stone): [key: string, begin: () => Baking] {
  const { width, height } = picture;
  return [
    `grave/${stone.wall}/${width}/${height}`,
    () => shading(picture, grave(stone, 2 * height)),
  ];
}

/** A shader takes pixels across from the middle, and up from the foot. */
function* shading({ width, height }: Size, shader: Shader): Baking {
  const pixels = new Pixels(width, 2 * height);
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < width; x++)
      pixels.set(x, y, supersampled(shader, x - width / 2, pixels.height - 1 - y));
    yield;
  }
  return pixels;
}

function grave({ wall }: Stone, height: number): Shader {
  const radius = HEADSTONE.width / 2;
  const shoulder = 2 * HEADSTONE.height - 0.6 * radius;
  const granite = mix(wall, 0x8890a8, 0.6);
  return (x, y) => {
    const fromFlame = Math.hypot(x - CANDLE.x, y - CANDLE.y);
    const candlelit = (colour: Colour) =>
      lit(colour, CANDLE.colour, 0.4 / (1 + (fromFlame / 6) ** 2));
    if (fromFlame < 0.9) return 0xfff0b8;
    if (Math.abs(x - CANDLE.x) < 0.5 && y < CANDLE.y && y > 2) return 0xe0d0b0;
    if (y < 1.5 + 2.5 * clouds(x / 2, 3)) return candlelit(TURF);
    const inside = radius - Math.hypot(x, Math.max(0, y - shoulder) / 0.6);
    if (inside < 0) return candlelit(nightAt(x, y, height));
    const bevel = inside < 1.4 ? 0.62 - x / 90 : 0.3;
    return candlelit(scale(granite, bevel + 0.07 * clouds(x / 6, y / 6)));
  };
}

function nightAt(x: number, y: number, height: number): Colour {
  const fromMoon = Math.hypot(x + 28, y - 0.78 * height);
  if (fromMoon < 3.6 && Math.hypot(x + 26.2, y - 0.78 * height - 1) > 3.2) return 0xe8ecf8;
  if (y < 3 + 9 * clouds(x / 24 + 5, 1)) return 0x0a101c;
  const star = speckle(Math.floor(x), Math.floor(y)) > 0.992 ? 0.18 : 0;
  return lit(gradient(NIGHT, y / height), 0xc8d4ff, star + 0.15 / (1 + (fromMoon / 6) ** 2));
}

function sunrise(height: number): Shader {
  return (x, y) => {
    const isHero = Math.hypot(x + 9.5, y - 7.5) < 0.9 || (Math.abs(x + 9.5) < 1.2 && y < 6.6);
    if (isHero || y < 1 + 3.5 * clouds(x / 14 + 3, 1)) return 0x1c1424;
    if (y < 7 * clouds(x / 9 + 11, 4)) return 0x6c4868;
    const fromSun = Math.hypot(x - 4, y - 4.5);
    const sky = gradient(SUNRISE, 0.2 + (0.6 * y) / height + fromSun / 110);
    return lit(sky, 0xffffff, smoothstep(3.8, 2.8, fromSun));
  };
}
