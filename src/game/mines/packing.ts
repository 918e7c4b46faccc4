/** Sets of cells as short text, for the floors that you aren't on. */
import type { Point, Size } from "../../core/geometry.ts";

/**
 * The lengths of the runs of cells out of the set and in it, by turns, in reading order. Each is in
 * base 26, in letters, with its last letter a capital.
 */
export type PackedCells = string;

const BASE = 26;
const CAPITAL_A = 65;
const SMALL_A = 97;

export function cellNumber({ width }: Size, { x, y }: Point): number {
  return y * width + x;
}

export function cellAt({ width }: Size, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function pack(size: Size, has: (cell: number) => boolean): PackedCells {
  const runs: string[] = [];
  let isIn = false;
  let start = 0;
  const cells = size.width * size.height;
  for (let cell = 0; cell <= cells; cell++) {
    if ((cell < cells && has(cell)) === isIn) continue;
    runs.push(inLetters(cell - start));
    isIn = !isIn;
    start = cell;
  }
  return runs.join("");
}

/** 1 for each cell in the set. Runs past the last cell are ignored. */
export function unpack(size: Size, packed: PackedCells): Uint8Array {
  const cells = new Uint8Array(size.width * size.height);
  let isIn = false;
  let start = 0;
  let run = 0;
  for (let index = 0; index < packed.length; index++) {
    const code = packed.charCodeAt(index);
    const isLast = code < SMALL_A;
    run = run * BASE + code - (isLast ? CAPITAL_A : SMALL_A);
    if (!isLast) continue;
    if (isIn) cells.fill(1, start, start + run);
    isIn = !isIn;
    start += run;
    run = 0;
  }
  return cells;
}

function inLetters(run: number): string {
  let letters = String.fromCharCode(CAPITAL_A + (run % BASE));
  for (let rest = Math.floor(run / BASE); rest > 0; rest = Math.floor(rest / BASE)) {
    letters = String.fromCharCode(SMALL_A + (rest % BASE)) + letters;
  }
  return letters;
}
