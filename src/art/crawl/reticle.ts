/** Where a shot may go. `map` is in the wreck's own coordinates. */
import type { CellSet } from "../../core/cell-set.ts";
import { samePoint } from "../../core/geometry.ts";
import { lerp } from "../../core/numbers.ts";
import type { Surface } from "../../core/surface.ts";
import { type Shot, trace } from "../../game/crawl/shooting.ts";
import type { Crawl } from "../../game/crawl/state.ts";
import { STRAYS } from "../../game/turns/flight-path.ts";
import { tileAt } from "../../world/derelict/deck.ts";
import { THEME } from "../theme.ts";

const CONE = { colour: 0xff4030, least: 0.1, most: 0.34 };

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
