/** Labels round the edge of the view, pointing to what is outside it. */
import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Box, Point } from "../../core/geometry.ts";
import { clamp } from "../../core/numbers.ts";
import { type Line, lineWidth } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { clip } from "../../core/text.ts";
import { THEME } from "../theme.ts";
import { NOSE } from "./dart.ts";

export interface Marker {
  /** In pixels, outside the view. */
  at: Point;
  name: string;
  distance: string;
  colour: Colour;
  /** What else you should know of it, each with a space after. */
  badges?: Line;
}

const LONGEST_NAME = 18;
const CHIP_SHADE = 0.62;

/**
 * `from` is the craft, in pixels. Each marker makes way for it, and for those before and for
 * `occupied`. Returns the cells taken by each that found room.
 */
export function paintMarkers<T extends Marker>(
  view: Surface,
  from: Point,
  markers: readonly T[],
  occupied: readonly Box[] = [],
): Map<T, Box> {
  const placed = new Map<T, Box>();
  const taken: Box[] = [
    ...occupied,
    { x: from.x - NOSE, y: (from.y - NOSE) >> 1, width: 2 * NOSE + 1, height: NOSE + 1 },
  ];
  for (const marker of markers) {
    const { cell, arrow } = exitOf(view, from, marker.at);
    const line = labelOf(marker, arrow, Math.min(LONGEST_NAME, view.width >> 2));
    const width = lineWidth(line);
    const x = clamp(cell.x - 1, 0, view.width - width);
    const box = nearestFree({ x, y: cell.y, width, height: 1 }, taken, view.height);
    if (!box) continue;
    taken.push(box);
    placed.set(marker, box);
    view.writeLine(box.x, box.y, line);
  }
  return placed;
}

/** Where the line from one point to another leaves the view. */
function exitOf(view: Surface, from: Point, to: Point): { cell: Point; arrow: string } {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const toSide = Math.abs((across < 0 ? from.x : view.width - from.x) / across);
  const toEnd = Math.abs((down < 0 ? from.y : 2 * view.height - from.y) / down);
  const share = Math.min(toSide, toEnd);
  const cell = {
    x: Math.round(from.x + across * share),
    y: clamp(Math.floor((from.y + down * share) / 2), 0, view.height - 1),
  };
  if (toSide < toEnd) return { cell, arrow: across < 0 ? "◀" : "▶" };
  return { cell, arrow: down < 0 ? "▲" : "▼" };
}

function labelOf(
  { name, distance, colour, badges = [] }: Marker,
  arrow: string,
  longest: number,
): Line {
  const background = THEME.space;
  const chip = { text: ` ${arrow} `, colour: THEME.bright, background: scale(colour, CHIP_SHADE) };
  const words = [
    { text: ` ${clip(name, longest)} `, colour, background },
    ...badges.map((badge) => ({ ...badge, background })),
    { text: `${distance} `, colour: mix(colour, THEME.faint, 0.5), background },
  ];
  return arrow === "▶" ? [...words, chip] : [chip, ...words];
}

/** Tries the rows on either side, nearest first. */
function nearestFree(box: Box, taken: readonly Box[], rows: number): Box | undefined {
  const isFree = (y: number) =>
    taken.every(
      (other) =>
        y < other.y ||
        y >= other.y + other.height ||
        other.x >= box.x + box.width ||
        box.x >= other.x + other.width,
    );
  for (let gap = 0; gap < rows; gap++) {
    const y = [box.y + gap, box.y - gap].find((row) => row >= 0 && row < rows && isFree(row));
    if (y !== undefined) return { ...box, y };
  }
  return undefined;
}
