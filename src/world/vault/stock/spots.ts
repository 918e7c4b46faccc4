import { TERRAIN } from "../../../content/vault/terrain.ts";
import type { Dice } from "../../../core/dice.ts";
import { cellsOf, type Point, type Size } from "../../../core/geometry.ts";
import type { Plan } from "../layouts/layout.ts";
import type { Room } from "../types.ts";

const FOOTING: readonly string[] = [TERRAIN.floor, TERRAIN.passage];

/** A part of a level that is stocked as one: a room, or all of a level that has none. */
export interface Area {
  room: Room | null;
  /** Those that nothing has taken yet. */
  free: Point[];
}

export function areasOf({ rows, rooms }: Plan, size: Size): Area[] {
  const hasFooting = ({ x, y }: Point) => FOOTING.includes(rows[y]?.[x] ?? TERRAIN.rock);
  if (rooms.length > 0)
    return rooms.map((room) => ({ room, free: cellsOf(room).filter(hasFooting) }));
  const whole = { x: 0, y: 0, width: size.width, height: size.height };
  return [{ room: null, free: cellsOf(whole).filter(hasFooting) }];
}

/** Takes a free cell: each area with one is as likely as another, whatever its size. */
export function takeSpot(
  areas: Area[],
  dice: Dice,
  accepts: (cell: Point) => boolean = () => true,
): Point | undefined {
  const possible = areas.filter(({ free }) => free.some(accepts));
  if (possible.length === 0) return undefined;
  const { free } = dice.pick(possible);
  const spot = dice.pick(free.filter(accepts));
  free.splice(free.indexOf(spot), 1);
  return spot;
}
