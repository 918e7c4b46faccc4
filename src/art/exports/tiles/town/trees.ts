import { type Colour, scale } from "../../../../core/colour.ts";
import { cellsOf, type Point } from "../../../../core/geometry.ts";
import { clamp } from "../../../../core/numbers.ts";
import { speckle } from "../../../noise.ts";
import type { Townscape } from "../../../town/townscape.ts";
import { everyCell } from "../../patches.ts";
import { type Drawing, inksOf, raised } from "../inks.ts";
import type { Mosaic } from "../mosaic.ts";
import { SIDE, Sprite } from "../sprite.ts";

/** The tone of a crown's pixel, by how far out it is, from 0 to 1, and its bearing. */
type Crown = (out: number, bearing: number, light: number) => string | undefined;

const tone = (light: number) => String(clamp(Math.round(light), 2, 5));

const broadleaf: Crown = (out, bearing, light) =>
  out < 0.86 + 0.14 * Math.abs(Math.sin(bearing * 3.5)) ? tone(light) : undefined;

const palm: Crown = (out, bearing, light) => {
  const frond = Math.abs(Math.cos(bearing * 3.5));
  if (out < 0.14) return "o";
  return out < 0.25 + 0.78 * frond * frond ? tone(frond > 0.96 ? 5 : light - 0.3) : undefined;
};

const conifer: Crown = (out, bearing, light) => {
  const reach = 1 - 0.3 * Math.abs(Math.sin(bearing * 4));
  return out < reach ? tone(light + 0.6 - 1.8 * (((out / reach) * 3) % 1)) : undefined;
};

const toadstool: Crown = (out, bearing, light) => {
  const isSpot = out < 0.14 || (Math.abs(out - 0.58) < 0.12 && Math.cos(bearing * 5) > 0.55);
  if (out >= 1) return undefined;
  return isSpot ? "w" : tone(light);
};

const spire: Crown = (out, bearing) => {
  const facet = Math.floor((bearing / Math.PI + 1) * 3);
  const slant = Math.cos(bearing - ((facet + 0.5) / 3 - 1) * Math.PI);
  return out * slant < 0.86 ? "543234"[facet] : undefined;
};

/** By the glyph that the game shows. */
const CROWNS: Record<string, Crown> = { "¥": palm, "▲": conifer, τ: toadstool, "♦": spire };

/** Four cells of tree in a square are one great crown. */
export function layTrees(mosaic: Mosaic, scape: Townscape): void {
  const { glyph, colour } = scape.tiles.tree;
  const covered = new Set<number>();
  const indexOf = ({ x, y }: Point) => y * mosaic.width + x;
  const isBare = (cell: Point) =>
    scape.kindAt(cell.x, cell.y) === "tree" && !covered.has(indexOf(cell));
  for (const cell of everyCell(mosaic)) {
    if (!isBare(cell)) continue;
    const block = cellsOf({ ...cell, width: 2, height: 2 });
    const side = block.every(isBare) ? 2 : 1;
    if (side === 2) for (const each of block) covered.add(indexOf(each));
    const shade = speckle(cell.x, cell.y) < 0.5 ? 1 : 0.88;
    const draw = () => treeSprite(glyph, scale(colour, shade), side);
    mosaic.lay(cell, `tree ${side} ${shade}`, draw, side);
  }
}

export function treeSprite(glyph: string, colour: Colour, cells = 1): Sprite {
  const crown = CROWNS[glyph] ?? broadleaf;
  const radius = (cells * SIDE) / 2 - 1;
  const drawing: Drawing = (x, y) => {
    const [across, down] = [(x - 0.5) / radius - 1, (y - 0.5) / radius - 1];
    const dapple = crown === broadleaf ? speckle((x + (y & 2)) >> 1, y >> 1) * 1.6 - 0.8 : 0;
    const light = 4.7 - 1.7 * Math.hypot(across + 0.35, down + 0.35) + dapple;
    return crown(Math.hypot(across, down), Math.atan2(down, across), light);
  };
  return raised(drawing, inksOf(colour), new Sprite(cells * SIDE));
}
