/** What can be read off a layout. */
import { DOOR, FLOOR, POINT, WALL } from "../../content/dungeons.ts";
import { inBounds } from "../../core/geometry.ts";
import type { Dungeon } from "./types.ts";

export type TileKind = "wall" | "floor" | "door" | "point" | "other";

const KINDS = new Map<string, TileKind>([
  [WALL, "wall"],
  [FLOOR, "floor"],
  [DOOR, "door"],
  [POINT, "point"],
]);

export function kindOf(tile: string): TileKind {
  return KINDS.get(tile) ?? "other";
}

/** Looks up tiles by their place. Beyond the edge is all wall. */
export function tilesOf({ layout, width }: Dungeon): (x: number, y: number) => string {
  const tiles = [...layout];
  const size = { width, height: width };
  return (x, y) => (inBounds(size, x, y) ? (tiles[y * width + x] ?? WALL) : WALL);
}

/** `floors` counts every open tile, doors and points among them. */
export function countsOf(layout: string): { doors: number; points: number; floors: number } {
  const counts = { doors: 0, points: 0, floors: 0 };
  for (const tile of layout) {
    if (tile !== WALL) counts.floors++;
    if (tile === DOOR) counts.doors++;
    if (tile === POINT) counts.points++;
  }
  return counts;
}

/** Someone else's layout, whose length must be `width` squared. */
export function dungeonFrom(layout: string, width: number): Dungeon {
  return { width, layout, environment: "temple" };
}
