import {
  type Box,
  cellsOf,
  FOUR_WAYS,
  inBounds,
  type Point,
  plus,
  type Size,
} from "../../../core/geometry.ts";

/** The groups of cells that pass a test and touch side to side. */
export function patchesOf(map: Size, isWanted: (cell: Point) => boolean): Point[][] {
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
    for (const cell of patch) patch.push(...FOUR_WAYS.map((way) => plus(cell, way)).filter(claim));
    patches.push(patch);
  }
  return patches;
}

export function everyCell({ width, height }: Size): Point[] {
  return cellsOf({ x: 0, y: 0, width, height });
}

export function boxAround(cells: readonly Point[]): Box {
  const [columns, rows] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  return { x, y, width: Math.max(...columns) - x + 1, height: Math.max(...rows) - y + 1 };
}
