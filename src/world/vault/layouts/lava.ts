/** Lava for caves. It goes where it likes, and `joinFloors` bridges whatever it cuts off. */
import type { Dice, Range } from "../../../core/dice.ts";
import { boxAround, contains, type Point } from "../../../core/geometry.ts";
import { clamp } from "../../../core/numbers.ts";
import type { Draft } from "./draft.ts";
import { ovalIn } from "./shapes.ts";

const CELLS_A_LAKE = 900;
const COLUMNS_A_RIVER = 70;
/** A lake is this many ovals, heaped together. */
const LOBES = 3;
const LOBE_ACROSS: Range = { min: 2, max: 5 };
const LOBE_DOWN: Range = { min: 1, max: 2 };
const RIVER_WIDTH: Range = { min: 3, max: 4 };
/** The most columns that a river shifts from one row to the next. */
const MOST_DRIFT = 2;

export function pourLava(draft: Draft, dice: Dice): void {
  const { width, height } = draft.size;
  const shores = draft.allOf("floor");
  for (let left = Math.ceil((width * height) / CELLS_A_LAKE); left > 0; left--) {
    pourLake(draft, dice.pick(shores), dice);
  }
  for (let left = dice.int(0, Math.ceil(width / COLUMNS_A_RIVER)); left > 0; left--) {
    pourRiver(draft, dice.pick(shores).x, dice);
  }
}

function pourLake(draft: Draft, { x, y }: Point, dice: Dice): void {
  for (let lobe = 0; lobe < LOBES; lobe++) {
    const middle = { x: x + dice.int(-3, 3), y: y + dice.int(-1, 1) };
    const box = boxAround(middle, dice.roll(LOBE_ACROSS), dice.roll(LOBE_DOWN));
    for (const cell of ovalIn(box)) melt(draft, cell);
  }
}

/** From the top of the level to the bottom. */
function pourRiver(draft: Draft, source: number, dice: Dice): void {
  let x = source;
  let drift = 0;
  for (let y = 0; y < draft.size.height; y++) {
    drift = clamp(drift + dice.int(-1, 1), -MOST_DRIFT, MOST_DRIFT);
    x = clamp(x + drift, 1, draft.size.width - RIVER_WIDTH.max);
    for (let across = dice.roll(RIVER_WIDTH) - 1; across >= 0; across--) {
      melt(draft, { x: x + across, y });
    }
  }
}

function melt(draft: Draft, cell: Point): void {
  if (contains(draft.inside, cell)) draft.put(cell, "lava");
}
