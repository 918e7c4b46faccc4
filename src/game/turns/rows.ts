/** Maps, charts and memories are all kept as a row of text for each row of cells. */

import type { Point } from "../../core/geometry.ts";

/** A cell that is off the map is ignored. A row that needs no change stays the same string. */
export function setCode(rows: string[], { x, y }: Point, code: string): void {
  const row = rows[y];
  if (row?.[x] === undefined || row[x] === code) return;
  rows[y] = row.slice(0, x) + code + row.slice(x + 1);
}
