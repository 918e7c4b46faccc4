/** Caverns worn out of noise by a cellular automaton: some tight and winding, some wide open. */
import { CellSet } from "../../../core/cell-set.ts";
import type { Dice } from "../../../core/dice.ts";
import { cellsOf, EIGHT_WAYS, type Point } from "../../../core/geometry.ts";
import { Draft } from "./draft.ts";
import { joinFloors } from "./joining.ts";
import { pourLava } from "./lava.ts";
import type { Brief, Plan } from "./layout.ts";
import { faceWalls } from "./walls.ts";

/** The share of the noise that is open. */
const OPENNESS = { min: 0.51, max: 0.57 };
const SMOOTHINGS = 3;
/** A cell is open if this many of the nine round it, itself among them, were. */
const MAJORITY = 5;
/** Caves with less of the level to walk on are dug again. */
const LEAST_FLOOR = 0.33;

export function caves(brief: Brief, dice: Dice): Plan {
  for (;;) {
    const draft = new Draft(brief);
    hollow(draft, dice);
    if (brief.hasLava) pourLava(draft, dice);
    joinFloors(draft, dice);
    if (draft.allOf("floor").length < LEAST_FLOOR * brief.width * brief.height) continue;
    faceWalls(draft);
    return { rows: draft.rows(), rooms: [], secrets: [] };
  }
}

function hollow(draft: Draft, dice: Dice): void {
  const cells = cellsOf(draft.inside);
  const openness = dice.between(OPENNESS.min, OPENNESS.max);
  let open = cells.filter(() => dice.chance(openness));
  for (let pass = 0; pass < SMOOTHINGS; pass++) {
    const before = CellSet.of(draft.size, open);
    open = cells.filter((cell) => countRound(before, cell) >= MAJORITY);
  }
  for (const cell of open) draft.put(cell, "floor");
}

function countRound(cells: CellSet, { x, y }: Point): number {
  let count = Number(cells.has(x, y));
  for (const step of EIGHT_WAYS) count += Number(cells.has(x + step.x, y + step.y));
  return count;
}
