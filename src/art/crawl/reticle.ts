/** The marks of aiming and looking. `map` is in the wreck's own coordinates. */
import type { CellSet } from "../../core/cell-set.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { type Point, samePoint } from "../../core/geometry.ts";
import { lerp } from "../../core/numbers.ts";
import type { Surface } from "../../core/surface.ts";
import { percent } from "../../core/words.ts";
import { type Shot, trace } from "../../game/crawl/shooting.ts";
import type { Crawl } from "../../game/crawl/state.ts";
import { STRAYS } from "../../game/turns/flight-path.ts";
import { tileAt } from "../../world/derelict/deck.ts";
import { THEME } from "../theme.ts";

const CONE = { colour: 0xff4030, least: 0.1, most: 0.34 };
const RETICLE_GROUND = 0xc82820;

/** Shades every cell that the shot might cross, more where that is likelier. */
export function paintCone(map: Surface, crawl: Crawl, shot: Shot, sight: CellSet): void {
  const paths = Array.from({ length: STRAYS }, (_, stray) => trace(crawl, shot, stray));
  const inSight = paths.flat().filter(({ x, y }) => sight.has(x, y));
  for (const [index, crossings] of Map.groupBy(inSight, ({ x, y }) => y * map.width + x)) {
    const share = lerp(CONE.least, CONE.most, crossings.length / STRAYS);
    map.tint(index % map.width, Math.floor(index / map.width), CONE.colour, share);
  }
}

/** Dots the line that a true shot would take, as far as the cell aimed at. */
export function paintLineOfFire(map: Surface, crawl: Crawl, shot: Shot, sight: CellSet): void {
  for (const cell of trace(crawl, shot, STRAYS / 2)) {
    if (samePoint(cell, shot.toward)) return;
    const { x, y } = cell;
    const isFloor = tileAt(crawl.wreck.deck, x, y).walkable;
    if (isFloor && sight.has(x, y)) map.put(x, y, "•", THEME.bright);
  }
}

/** Brackets either side of a cell, and the odds over it. Figures are drawn afterwards, on top. */
export function paintBrackets(
  map: Surface,
  { x, y }: Point,
  colour: Colour,
  { odds, cellWidth = 1 }: { odds?: number | undefined; cellWidth?: number },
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
