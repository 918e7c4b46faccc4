/** A dungeon's tiles as SVG shapes, in units of a sprite's pixel. */
import type { Environment } from "../../content/dungeons.ts";
import type { Colour } from "../../core/colour.ts";
import { type Box, cellsOf } from "../../core/geometry.ts";
import { kindOf, tilesOf } from "../../world/dungeon/layout.ts";
import type { Dungeon } from "../../world/dungeon/types.ts";
import { element, group, hex, path } from "../exports/svg/markup.ts";
import { THEME } from "../theme.ts";
import { flattened, PALETTES, SPRITE_SIDE, type Sprite, spritesOf } from "./sprites.ts";

const XLINK = { "xmlns:xlink": "http://www.w3.org/1999/xlink" };

/** Each look that a cell has is defined once, and used wherever it falls. */
export function detailedTiles(dungeon: Dungeon, area: Box): string {
  const spritesAt = spritesOf(dungeon);
  const ids = new Map<string, string>();
  const looks: string[] = [];
  const uses = cellsOf(area).map(({ x, y }) => {
    const sprites = spritesAt(x, y);
    const id = ids.get(sprites.join()) ?? `t${ids.size}`;
    if (!ids.has(sprites.join())) looks.push(group({ id }, pixelArt(sprites, dungeon.environment)));
    ids.set(sprites.join(), id);
    return element("use", { "xlink:href": `#${id}`, x: x * SPRITE_SIDE, y: y * SPRITE_SIDE });
  });
  return group(XLINK, element("defs", {}, ...looks), uses.join(""));
}

/** One colour to a cell, for a map with more cells than a viewer could open one by one. */
export function flatTiles(dungeon: Dungeon, area: Box): string {
  const colours = { ...PALETTES[dungeon.environment], other: THEME.bright };
  const tileAt = tilesOf(dungeon);
  const rows = Array.from({ length: area.height }, (_, down) => {
    const y = area.y + down;
    const row = cellsOf({ ...area, y, height: 1 }).map(({ x }) => colours[kindOf(tileAt(x, y))]);
    return group({ transform: `translate(${area.x} ${y})` }, runsOf(row, area.width));
  });
  return group({ transform: `scale(${SPRITE_SIDE})` }, rows.join(""));
}

export function pixelArt(sprites: readonly Sprite[], environment: Environment): string {
  return runsOf(flattened(sprites, environment), SPRITE_SIDE);
}

/** One path for each colour in a picture, made of its runs along the rows. */
function runsOf(colours: readonly Colour[], width: number): string {
  const outlines = new Map<Colour, string>();
  let start = 0;
  for (const [at, colour] of colours.entries()) {
    if (colours[at + 1] === colour && (at + 1) % width !== 0) continue;
    const length = at + 1 - start;
    const run = `M${start % width} ${Math.floor(at / width)}h${length}v1h-${length}z`;
    outlines.set(colour, (outlines.get(colour) ?? "") + run);
    start = at + 1;
  }
  return [...outlines].map(([colour, runs]) => path(runs, { fill: hex(colour) })).join("");
}
