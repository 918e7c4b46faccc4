import type { Point } from "../../../core/geometry.ts";
import type { Draft } from "./draft.ts";
import { TILE, WALKABLE } from "./plat.ts";

/** Afterwards, every walkable cell that nobody stands on can be walked to from the landing, four ways. */
export function closeOff(draft: Draft, landing: Point): void {
  const { plat } = draft;
  const { tiles, width } = plat;
  const reached = reachedFrom(draft, landing);
  const isReached = (cell: Point) => reached[plat.indexOf(cell)] === 1;
  for (const plot of draft.plots) if (!isReached(plot.doorstep)) plat.fill(plot, TILE.court);
  draft.plots = draft.plots.filter((plot) => isReached(plot.doorstep));
  draft.residents = draft.residents.filter((resident) =>
    [1, -1, width, -width].some((step) => reached[plat.indexOf(resident) + step]),
  );
  for (const resident of draft.residents) reached[plat.indexOf(resident)] = 1;
  const wilderness = draft.charter.terrain === "jungle" ? TILE.growth : TILE.boulder;
  for (let cell = 0; cell < tiles.length; cell++) {
    if (!reached[cell] && WALKABLE[tiles[cell] ?? 0])
      tiles[cell] = plat.wards[cell] ? TILE.court : wilderness;
  }
}

function reachedFrom({ plat, residents }: Draft, start: Point): Uint8Array {
  const { tiles, width } = plat;
  const open = new Uint8Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) open[cell] = WALKABLE[tiles[cell] ?? 0] ?? 0;
  for (const resident of residents) open[plat.indexOf(resident)] = 0;
  const reached = new Uint8Array(tiles.length);
  const queue = new Int32Array(tiles.length);
  let length = 0;
  const visit = (cell: number) => {
    if (!open[cell]) return;
    open[cell] = 0;
    reached[cell] = 1;
    if (tiles[cell] !== TILE.door) queue[length++] = cell;
  };
  visit(plat.indexOf(start));
  for (let next = 0; next < length; next++) {
    const cell = queue[next] ?? 0;
    if (cell % width > 0) visit(cell - 1);
    if (cell % width < width - 1) visit(cell + 1);
    if (cell >= width) visit(cell - width);
    if (cell + width < tiles.length) visit(cell + width);
  }
  return reached;
}
