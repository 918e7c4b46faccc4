/** The marks of a cursor, on the map of any place. */
import { type Colour, mix } from "../core/colour.ts";
import type { Point } from "../core/geometry.ts";
import type { Surface } from "../core/surface.ts";
import { percent } from "../core/words.ts";
import { THEME } from "./theme.ts";

const RETICLE_GROUND = 0xc82820;

/** Brackets either side of a cell, and the odds over it. Figures are drawn afterwards, on top. */
export function paintBrackets(
  map: Surface,
  { x, y }: Point,
  colour: Colour,
  { odds, cellWidth = 1 }: { odds?: number | undefined; cellWidth?: number } = {},
): void {
  const write = (column: number, row: number, text: string, ink: Colour) => {
    for (const [index, glyph] of [...text].entries()) {
      const ground = mix(map.backgroundAt(column + index, row), THEME.space, 0.6);
      map.put(column + index, row, glyph, ink, ground);
    }
  };
  write(x - 1, y, "[", colour);
  write(x + cellWidth, y, "]", colour);
  if (odds !== undefined) write(x - 1, y - 1, percent(odds), THEME.bright);
}

/** Lights the cell itself, over whatever is in it. */
export function paintFocus(map: Surface, { x, y }: Point, isAiming: boolean): void {
  map.restyle(x, y, isAiming ? 0xffffff : THEME.space, isAiming ? RETICLE_GROUND : THEME.key);
}
