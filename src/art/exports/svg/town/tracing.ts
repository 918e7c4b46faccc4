/** Turns ragged patches of cells into the shapes that they stand for. */
import { blur2 } from "d3-array";
import { contours } from "d3-contour";
import simplify from "simplify-js";
import type { Point } from "../../../../core/geometry.ts";
import type { CellTest } from "../../../../core/sight.ts";
import type { Grid } from "../grid.ts";
import { polygon } from "../shapes.ts";

export interface Smoothing {
  /** In metres: how far the cells are blurred, and how far an edge may stray to be straighter. */
  blur: number;
  slack: number;
}

/** Streets keep their corners. */
export const BUILT: Smoothing = { blur: 0.55, slack: 0.75 };
/** For what is only a cell or two across, which would otherwise keep its steps. */
export const NARROW: Smoothing = { blur: 0.9, slack: 0.9 };
/** Coasts and dunes have none. */
export const NATURAL: Smoothing = { blur: 1.2, slack: 0.14 };

/** Cells traced beyond the map's edge, so that no outline runs along it. */
const BEYOND = 8;

/**
 * The outline of the cells that pass a test, which is also asked of those just off the map. A lower
 * `level` than a half gives a fatter shape.
 */
export function traced(grid: Grid, test: CellTest, smoothing: Smoothing, level = 0.5): string {
  const width = grid.size.width + 2 * BEYOND;
  const height = grid.size.height + 2 * BEYOND;
  const data = new Array<number>(width * height).fill(0);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (test(x - BEYOND, y - BEYOND)) data[y * width + x] = 1;
  }
  if (!data.includes(1)) return "";
  blur2({ data, width, height }, smoothing.blur, smoothing.blur / 2);

  const onPage = ([x = 0, y = 0]: number[]) => grid.point({ x: x - BEYOND, y: y - BEYOND });
  const tenths = ({ x, y }: Point) => ({ x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10 });
  return contours()
    .size([width, height])
    .contour(data, level)
    .coordinates.flat()
    .map((ring) => simplify(ring.map(onPage), smoothing.slack * grid.unit, true).slice(1))
    .filter((ring) => ring.length > 2)
    .map((ring) => polygon(ring.map(tenths)))
    .join("");
}
