/** The cells of a map, and the groups that they make. */
import {
  boundsOf,
  cellsBeside,
  cellsOf,
  FOUR_WAYS,
  inBounds,
  type Point,
  type Size,
} from "../../core/geometry.ts";

export function everyCell(map: Size): Point[] {
  return cellsOf(boundsOf(map));
}

/** The groups of cells that pass a test and touch: side to side, unless other `ways` are given. */
export function patchesOf(
  map: Size,
  isWanted: (cell: Point) => boolean,
  ways = FOUR_WAYS,
): Point[][] {
  const seen = new Uint8Array(map.width * map.height);
  const claim = (cell: Point) => {
    const index = cell.y * map.width + cell.x;
    if (!inBounds(map, cell.x, cell.y) || seen[index] || !isWanted(cell)) return false;
    seen[index] = 1;
    return true;
  };
  const patches: Point[][] = [];
  for (const start of everyCell(map)) {
    if (!claim(start)) continue;
    const patch = [start];
    for (const cell of patch) patch.push(...cellsBeside(cell, ways).filter(claim));
    patches.push(patch);
  }
  return patches;
}
