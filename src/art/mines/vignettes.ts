/** The pictures over an ending: a cairn by a dying torch, or the way out at dawn. */
import { type Colour, mix, scale } from "../../core/colour.ts";
import { smoothstep } from "../../core/numbers.ts";
import { putHalves } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import { clouds, speckle } from "../noise.ts";
import { gradient, lit, type Shader, supersampled } from "../shaders.ts";
import { THEME } from "../theme.ts";
import type { Stratum } from "./strata.ts";

const DAWN = [0x3858a0, 0xc880a0, 0xffb060, 0xfff0c0];

/** Shaders take pixels across from the middle, and up from the foot. */
export function paintVignette(picture: Surface, stratum: Stratum, isWon: boolean): void {
  const { width, height } = picture;
  const shader = isWon ? wayOut(stratum) : cairn(stratum);
  const pixel = (x: number, y: number) => {
    const colour = supersampled(shader, x - width / 2, 2 * height - 1 - y);
    return mix(colour, THEME.sheet, smoothstep(0.55, 1, Math.abs(2 * x + 1 - width) / width));
  };
  for (let row = 0; row < height; row++) {
    for (let x = 0; x < width; x++)
      putHalves(picture, x, row, pixel(x, 2 * row), pixel(x, 2 * row + 1));
  }
}

function hewn(rock: Colour, x: number, y: number): Colour {
  return scale(rock, 0.6 + 0.5 * speckle(Math.floor(x / 2 + Math.floor(y) / 2), Math.floor(y)));
}

function cairn({ rock, torch }: Stratum): Shader {
  return (x, y) => {
    const fromTorch = Math.hypot(x - 10.5, (y - 3) * 1.2);
    const light = 1 / (1 + (fromTorch / 7) ** 2);
    if (fromTorch < 1.3) return 0xffe8a0;
    const isBlade = Math.abs(x - 0.5) < 0.5 && y < 11;
    const isGuard = Math.abs(x - 0.5) < 2.5 && Math.floor(y) === 8;
    if (y < 5.5 - (x / 3.4) ** 2) return scale(hewn(rock, x, y), 0.35 + 1.3 * light);
    if (isBlade || isGuard) return isGuard ? THEME.key : THEME.text;
    return lit(scale(hewn(rock, x, y), 0.08 + light * (y < 1 ? 0.7 : 0.25)), torch, light ** 2 / 2);
  };
}

function wayOut({ rock, timber }: Stratum): Shader {
  return (x, y) => {
    const outside = Math.max(Math.abs(x) - 9, y - 10);
    if (outside > 1.5) return scale(hewn(rock, x, y), 0.1 + 0.6 / (1 + outside / 2));
    if (outside > 0) return scale(timber, 0.9);
    const isHero = Math.hypot(x + 3.5, y - 5.5) < 0.9 || (Math.abs(x + 3.5) < 1.2 && y < 4.6);
    if (isHero || y < 3.4 * clouds(x / 6 + 3, 1)) return 0x1c1424;
    return lit(
      gradient(DAWN, 1 - y / 10),
      0xffffff,
      smoothstep(2.8, 1.8, Math.hypot(x - 3, y - 3)),
    );
  };
}
