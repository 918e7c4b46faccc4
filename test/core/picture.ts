import { cellsOf } from "../../src/core/geometry.ts";

/** A map drawn as rows of text: `#` is a wall, as is everything outside, and `@` is where you are. */
export function mapOf(rows) {
  const size = { width: rows[0].length, height: rows.length };
  const cells = cellsOf({ x: 0, y: 0, ...size });
  const isWall = (x, y) => (rows[y]?.[x] ?? "#") === "#";
  return {
    size,
    cells,
    isWall,
    isOpen: (x, y) => !isWall(x, y),
    origin: cells.find(({ x, y }) => rows[y][x] === "@"),
    redrawn: (glyphAt) =>
      rows.map((row, y) => [...row].map((glyph, x) => glyphAt({ x, y }, glyph)).join("")),
  };
}

/** The rows of a picture written as an indented template. */
export function picture([text]) {
  return text.trim().split(/\n\s*/);
}
