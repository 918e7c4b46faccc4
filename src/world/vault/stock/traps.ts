import { TERRAIN } from "../../../content/vault/terrain.ts";
import {
  cellsBeside,
  type Point,
  stepsBetween,
  straightStepsBetween,
} from "../../../core/geometry.ts";
import { clamp } from "../../../core/numbers.ts";
import type { Level } from "../types.ts";
import { takeSpot } from "./spots.ts";
import type { Stocking } from "./stocking.ts";

/** From this depth every level has traps. Above it, the chance is in proportion. */
const ALWAYS_FROM = 10;
const DEPTHS_PER_TRAP = 4;
const MOST_TRAPS = 10;

export function setTraps({ pack, isPlain, danger, level, areas, diceFor }: Stocking): void {
  const dice = diceFor("traps");
  const kinds = pack.traps.filter(({ odds }) => odds > 0);
  if (kinds.length === 0 || !dice.chance(danger / ALWAYS_FROM)) return;
  const most = clamp(Math.floor(danger / DEPTHS_PER_TRAP), 1, MOST_TRAPS);
  const suits = (cell: Point) => suitsTrap(level, cell) && (isPlain || isInTheOpen(level, cell));
  for (let left = dice.int(1, most); left > 0; left--) {
    const spot = takeSpot(areas, dice, suits);
    if (!spot) return;
    level.traps.push({
      ...spot,
      kind: dice.pickBy(kinds, ({ odds }) => odds).name,
      isFound: false,
    });
  }
}

/** Plain floor with a way round it. Traps persist, so one just inside a door would shut it for good. */
function suitsTrap({ rows, rooms, traps }: Level, cell: Point): boolean {
  const isThreshold = (exit: Point) => straightStepsBetween(exit, cell) === 1;
  return (
    rows[cell.y]?.[cell.x] === TERRAIN.floor &&
    !traps.some((trap) => stepsBetween(trap, cell) <= 1) &&
    !rooms.some(({ exits }) => exits.some(isThreshold))
  );
}

/** Anywhere but a plain room, only a cell with floor all round is sure to have a way past. */
function isInTheOpen({ rows }: Level, cell: Point): boolean {
  return cellsBeside(cell).every(({ x, y }) => rows[y]?.[x] === TERRAIN.floor);
}
