/** The seams in a level's bare rock. They fill most of a screen, are dear to draw, and never change. */
import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import { smoothstep } from "../../core/numbers.ts";
import { clouds } from "../noise.ts";
import { THEME } from "../theme.ts";
import { type Stone, stoneAt } from "./stone.ts";

/** A cell's colour under light, and in the dark: far from any digging, or beside it. */
interface Tones {
  surface: Colour;
  far: Colour;
  hewn: Colour;
}

/** Walls are remembered in it, and rock in the dark leans towards it. */
export const COLD_STONE = 0x5a72a8;
const SHOWN = { far: 0.08, hewn: 0.1 };

let level = { depth: 0, rows: [] as Tones[][] };

export function bedrockAt(depth: number, cell: Point): Tones {
  if (level.depth !== depth) level = { depth, rows: [] };
  const [x, y] = [folded(cell.x), folded(cell.y)];
  level.rows[y] ??= [];
  const row = level.rows[y];
  row[x] ??= tonesAt(depth, cell);
  return row[x];
}

/** A window may reach off the map, so 0, -1, 1, -2 and so on take turns in a list. */
function folded(coordinate: number): number {
  return coordinate < 0 ? -2 * coordinate - 1 : 2 * coordinate;
}

export function stained(stone: Stone, colour: Colour, { x, y }: Point, depth: number): Colour {
  return mix(colour, stone.stain, 0.7 * smoothstep(0.5, 0.75, clouds(x / 9 + 7 * depth, y / 4)));
}

function tonesAt(depth: number, cell: Point): Tones {
  const { x, y } = cell;
  const stone = stoneAt(depth);
  const seam = clouds(x / 16 + 3 * depth, y / 2.2 + x / 30);
  const surface = scale(stained(stone, stone.wall, cell, depth), 0.25 + seam);
  const cold = mix(surface, COLD_STONE, 0.7);
  const unlit = (shown: number) => mix(THEME.space, cold, shown * (0.3 + 1.3 * seam));
  return { surface, far: unlit(SHOWN.far), hewn: unlit(SHOWN.hewn) };
}
