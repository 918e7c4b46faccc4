import type { Size } from "./geometry.ts";

/** A map as a row of text for each row of cells, in ASCII. */
export interface TextMap extends Size {
  readonly rows: readonly string[];
}

/** Cuts a map's codes, one for each cell in reading order, into its rows. */
export function cutIntoRows(codes: string, { width, height }: Size): string[] {
  return Array.from({ length: height }, (_, y) => codes.slice(y * width, (y + 1) * width));
}
