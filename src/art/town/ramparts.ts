/** The city wall, its towers and its gates. */
import type { StreetKind } from "../../content/town/streets/tiles.ts";
import { scale } from "../../core/colour.ts";
import { type Box, inset } from "../../core/geometry.ts";
import { INK, inPixels, type Model, pixelsOfBall, SUN, sunOnBall } from "./model.ts";
import { raiseDome } from "./roofs.ts";
import type { Townscape } from "./townscape.ts";

const WALL_RISE = 4.5;
const TOWER_RISE = 6.5;
/** A tower's parapet begins this far from its middle, in radii. */
const PARAPET = 0.74;
const STONEWORK: readonly StreetKind[] = ["wall", "tower", "gate"];

/** One cell of wall, rounded off at its outer corners, with battlements along its edges. */
export function raiseWall(model: Model, scape: Townscape, x: number, y: number): void {
  const isWall = (across: number, down: number) =>
    STONEWORK.includes(scape.kindAt(x + across, y + down));
  const stone = scape.frosted(scape.masonry.stone, 0.3);
  const isEnd = !isWall(-1, 0) || !isWall(1, 0);
  for (const half of [0, 1]) {
    const outward = half * 2 - 1;
    const isEdge = !isWall(0, outward);
    if (isEdge && isEnd && isWall(0, -outward)) continue;
    const { tone, sun } = faceOf(isEdge && half === 1, isEdge || isEnd, x + half * Number(isEnd));
    model.pixel(x, y * 2 + half, scale(stone, tone), sun, WALL_RISE);
  }
}

/** A parapet is light and dark by turns `along` it, for its battlements. */
function faceOf(
  isFront: boolean,
  isParapet: boolean,
  along: number,
): { tone: number; sun: number } {
  if (isFront) return { tone: 0.65, sun: SUN.front };
  if (isParapet) return { tone: along % 2 === 0 ? 0.95 : 0.76, sun: SUN.north };
  return { tone: 0.68, sun: SUN.flat };
}

/** A round drum, capped in its people's colours. */
export function raiseTower(model: Model, scape: Townscape, cells: Box): void {
  const { stone, roofs } = scape.masonry;
  const drum = inPixels(cells);
  for (const { x, y, across, down } of pixelsOfBall(drum)) {
    const out = Math.hypot(across, down);
    if (out > 1.03 || !STONEWORK.includes(scape.kindAt(x, y >> 1))) continue;
    const isParapet = out > PARAPET;
    const sun = isParapet ? sunOnBall(across, down) * 0.7 + 0.3 : SUN.front;
    model.pixel(x, y, scale(scape.frosted(stone, 0.3), isParapet ? 0.95 : 0.6), sun, TOWER_RISE);
  }
  const cap = { ...inset(drum, 2), height: drum.width - 4 };
  raiseDome(model, cap, scale(roofs.common[0] ?? stone, 0.9), TOWER_RISE);
}

export function openGate(model: Model, scape: Townscape, x: number, y: number): void {
  const { glyph, colour } = scape.tiles.gate;
  model.mark(x, y, glyph, colour, INK.bright);
  model.glows.push({ x, y, colour: 0xffa850, radius: 8, strength: 0.25 });
}
