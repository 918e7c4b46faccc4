import type { Size } from "../core/geometry.ts";
import type { TileMap } from "./schemas.ts";

interface Tile {
  code: string;
  name: string;
  walkable: boolean;
}

/** The legend has just those of the tiles that are on this map. */
export function tileMap(
  { width, height, rows }: Size & { rows: string[] },
  tiles: readonly Tile[],
): TileMap {
  const used = new Set(rows.join(""));
  const legend = tiles
    .filter(({ code }) => used.has(code))
    .map(({ code, name, walkable }) => [code, { name, walkable }]);
  return { width, height, rows: [...rows], legend: Object.fromEntries(legend) };
}
