import { STREETS } from "../../content/town/streets/tiles.ts";
import type { Point } from "../../core/geometry.ts";
import type { Town } from "../town/types.ts";

const MONUMENT = new RegExp(`${STREETS.monument.code}+`, "g");

/** The middle of the market square, where the city's widest monument stands. */
export function marketOf({ map, landing }: Town): Point {
  const runs = map.rows.flatMap((row, y) =>
    [...row.matchAll(MONUMENT)].map(({ 0: { length }, index }) => ({ x: index, y, length })),
  );
  const longest = Math.max(...runs.map(({ length }) => length));
  const widest = runs.filter(({ length }) => length === longest);
  const middle = widest[widest.length >> 1];
  return middle ? { x: middle.x + (longest >> 1), y: middle.y } : landing;
}
