/** Sprites and mosaics as PNG files, in base64. */
import { encode } from "fast-png";
import { blueOf, greenOf, redOf } from "../../../core/colour.ts";
import { everyCell } from "../patches.ts";
import type { Mosaic } from "./mosaic.ts";
import type { Sprite } from "./sprite.ts";

const RGB = 3;
const RGBA = 4;
/** Pixel art packs well even at a quick setting. */
const QUICK = { zlib: { level: 3 } } as const;

export function spritePng(sprite: Sprite, side: number): string {
  const data = bytesOf(sprite.resized(side), RGBA);
  return encode({ width: side, height: side, data, channels: RGBA }, QUICK).toBase64();
}

export function mosaicPng(mosaic: Mosaic, side: number): string {
  const [width, height] = [mosaic.width * side, mosaic.height * side];
  const data = new Uint8Array(width * height * RGB);
  const scaled = new Map<Sprite, Uint8Array[]>();
  for (const cell of everyCell(mosaic)) {
    const square = mosaic.at(cell);
    const rows = scaled.get(square) ?? rowsOf(square.resized(side));
    scaled.set(square, rows);
    rows.forEach((row, y) => {
      data.set(row, ((cell.y * side + y) * width + cell.x * side) * RGB);
    });
  }
  return encode({ width, height, data, channels: RGB }, QUICK).toBase64();
}

function rowsOf(sprite: Sprite): Uint8Array[] {
  const bytes = bytesOf(sprite, RGB);
  const length = sprite.width * RGB;
  return Array.from({ length: sprite.height }, (_, y) =>
    bytes.subarray(y * length, (y + 1) * length),
  );
}

function bytesOf({ pixels }: Sprite, channels: number): Uint8Array {
  const bytes = new Uint8Array(pixels.length * channels);
  pixels.forEach((pixel, index) => {
    const at = index * channels;
    bytes[at] = redOf(pixel);
    bytes[at + 1] = greenOf(pixel);
    bytes[at + 2] = blueOf(pixel);
    if (channels === RGBA) bytes[at + 3] = pixel >>> 24;
  });
  return bytes;
}
