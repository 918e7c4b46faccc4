/** The grain of each sort of ground: how much lighter or darker each pixel of a square is. */
import { speckle } from "../../../noise.ts";
import { SIDE } from "../sprite.ts";

export type Texture = (x: number, y: number) => number;

/** Stones of a size, each row set along from the last by `offset`. */
function stones(width: number, height: number, offset: number, joint: number): Texture {
  return (x, y) => {
    const row = Math.floor(y / height);
    const along = (x + row * offset) % SIDE;
    if (along % width === width - 1 || y % height === height - 1) return joint;
    const tone = 0.95 + 0.1 * speckle(Math.floor(along / width), row);
    return y % height === 0 ? tone + 0.05 : tone;
  };
}

export const COBBLES = stones(4, 4, 2, 0.86);
export const BRICKS = stones(8, 4, 4, 0.84);
export const FLAGS = stones(8, 8, 0, 0.86);
export const SLABS = stones(SIDE, SIDE, 0, 0.8);

export const EARTH: Texture = (x, y) => {
  const luck = speckle(x, y);
  if (luck < 0.08) return 0.92;
  return luck > 0.93 ? 1.07 : 1;
};

export const GRASS: Texture = (x, y) =>
  0.92 + 0.08 * Math.floor(3 * speckle(x, (y + (x & 1)) >> 1));
