import type { Colour } from "../../../core/colour.ts";
import { distanceBetween, type Point } from "../../../core/geometry.ts";
import type { Board } from "./board.ts";
import { everyCell } from "./patches.ts";

export interface Lamp extends Point {
  colour: Colour;
  radius: number;
}

/** Lights of one colour this near each other are one, lest a lake of lava be a hundred. */
const MERGING_DISTANCE = 2.5;

/** A light in the middle of whatever glows. */
export function lightsOf(board: Board): Lamp[] {
  const lamps: Lamp[] = [];
  for (const cell of everyCell(board)) {
    const { glow } = board.terrainAt(cell);
    if (!glow) continue;
    const lamp = { x: cell.x + 0.5, y: cell.y + 0.5, ...glow };
    if (!isLitAlready(board, lamps, lamp)) lamps.push(lamp);
  }
  return lamps;
}

/** Only the lamps of the last few rows can be near, and one behind a wall doesn't count. */
function isLitAlready(board: Board, lamps: Lamp[], lamp: Lamp): boolean {
  const start = lamps.findLastIndex(({ y }) => y < lamp.y - MERGING_DISTANCE) + 1;
  return lamps.slice(start).some((other) => {
    if (other.colour !== lamp.colour || distanceBetween(other, lamp) > MERGING_DISTANCE)
      return false;
    const between = {
      x: Math.floor((other.x + lamp.x) / 2),
      y: Math.floor((other.y + lamp.y) / 2),
    };
    return board.terrainAt(between).glow !== undefined;
  });
}
