/** A floor as the hero knows it: a row of text for each row of the map. */
import { CellSet } from "../../core/cell-set.ts";
import { inBounds, type Point, type Size } from "../../core/geometry.ts";
import { TextSight } from "../../core/sight.ts";
import type { TextMap } from "../../core/text-map.ts";
import { MINE_TILES, type MineFloor } from "../../world/mine/types.ts";
import { setCode } from "../turns/rows.ts";
import { cellAt, type PackedCells, pack, unpack } from "./packing.ts";
import type { Visit } from "./state.ts";

/** Potions and mushrooms lie only on plain floor, and are charted where they were last seen. */
export const CHART = {
  ...MINE_TILES,
  unknown: " ",
  /** Floor that only an ancestor has seen: anything may be on it. */
  inherited: ",",
  openDoor: "'",
  potion: "!",
  mushroom: "*",
} as const;

/** Off the map, all is wall. */
export function codeAt(rows: readonly string[], { x, y }: Point): string {
  return rows[y]?.charAt(x) || CHART.wall;
}

export function isUnseen(code: string): boolean {
  return code === CHART.unknown || code === CHART.inherited;
}

/** Whether it stops both sight and feet. */
export function isSolid(code: string): boolean {
  return code === CHART.wall || code === CHART.door;
}

export function isStair(code: string): boolean {
  return code === CHART.up || code === CHART.down;
}

/** The cells in sight, at any distance. Each is given to `reveal` as it is first come to. */
export function lookAround(
  sight: TextSight,
  map: TextMap,
  from: Point,
  reveal?: (cell: Point) => void,
): CellSet {
  const seen = new CellSet(map);
  sight.cast(map, from, Math.max(map.width, map.height), (x, y) => {
    if (!inBounds(map, x, y) || seen.has(x, y)) return;
    seen.add(x, y);
    reveal?.({ x, y });
  });
  return seen;
}

const CHART_SIGHT = new TextSight(isSolid);

/** The cells in sight now. Whatever blocks the view is charted, so a view is enough to tell. */
export function sightOf(view: { mine: Size; hero: Point; rows: readonly string[] }): CellSet {
  const chart = { width: view.mine.width, height: view.mine.height, rows: view.rows };
  return lookAround(CHART_SIGHT, chart, view.hero);
}

export function packChart(size: Size, rows: readonly string[]): PackedCells {
  const codes = rows.join("");
  return pack(size, (cell) => !isUnseen(codes.charAt(cell)));
}

/** The chart of a floor on coming to it. */
export function chartOf(floor: MineFloor, visit: Visit, inheritance: PackedCells): string[] {
  const seen = unpack(floor, visit.seen);
  const inherited = unpack(floor, inheritance);
  const rows = floor.rows.map((row, y) => {
    const codes = Array.from(row, (tile, x) => {
      const cell = y * floor.width + x;
      if (seen[cell]) return tile;
      if (!inherited[cell]) return CHART.unknown;
      return tile === CHART.floor ? CHART.inherited : tile;
    });
    return codes.join("");
  });
  for (const cell of visit.opened) setCode(rows, cellAt(floor, cell), CHART.openDoor);
  for (const cell of visit.potions) setCode(rows, cellAt(floor, cell), CHART.potion);
  for (const cell of [...visit.mushrooms, ...visit.eaten]) {
    setCode(rows, cellAt(floor, cell), CHART.mushroom);
  }
  return rows;
}
