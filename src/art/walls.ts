import { FOUR_WAYS, type Point } from "../core/geometry.ts";

/** By which neighbours are joined, as in a tile's `joins`. */
export const WALL_GLYPHS = "▪┃━┗┃┃┏┣━┛━┻┓┫┳╋";

/** The one of sixteen glyphs that reaches out in the ways that are joined. */
export function joinedGlyph(glyphs: string, isJoined: (way: Point) => boolean): string {
  return glyphs.charAt(
    FOUR_WAYS.reduce((mask, way, bit) => mask | (isJoined(way) ? 1 << bit : 0), 0),
  );
}
