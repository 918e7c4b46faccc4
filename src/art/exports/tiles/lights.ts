import type { Colour } from "../../../core/colour.ts";
import { EIGHT_WAYS, inBounds, type Point, plus } from "../../../core/geometry.ts";
import { everyCell } from "../patches.ts";
import type { Board } from "./board.ts";

interface Lamp extends Point {
  colour: Colour;
  radius: number;
}

/** One light stands for its kind this many cells around, lest a lake of lava be a hundred. */
const SPREAD = 2;

/** A light in the middle of whatever glows. */
export function lightsOf(board: Board): Lamp[] {
  const isServed = new Uint8Array(board.width * board.height);
  const serve = (cell: Point, kind: string, reach: number) => {
    if (!inBounds(board, cell.x, cell.y) || board.terrainAt(cell).kind !== kind) return;
    isServed[cell.y * board.width + cell.x] = 1;
    if (reach > 0) for (const way of EIGHT_WAYS) serve(plus(cell, way), kind, reach - 1);
  };
  return everyCell(board).flatMap((cell, index) => {
    const { kind, glow } = board.terrainAt(cell);
    if (!glow || isServed[index]) return [];
    serve(cell, kind, SPREAD);
    return { x: cell.x + 0.5, y: cell.y + 0.5, ...glow };
  });
}
