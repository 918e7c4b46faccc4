/** Ways across a floor, by what a view shows of it. None crosses a stair. */
import type { Arm } from "../../content/mines/weapons.ts";
import { FOUR_WAYS, type Point, samePoint } from "../../core/geometry.ts";
import { CHART, codeAt, isStair, isUnseen } from "./chart.ts";
import { wayToNearest } from "./search.ts";
import type { MineView } from "./view.ts";

/** The cells to the nearest goal, ending with it; none if there is no known way. */
export function wayTo({ mine, hero, rows }: MineView, isGoal: (cell: Point) => boolean): Point[] {
  return wayToNearest(mine, hero, {
    ways: FOUR_WAYS,
    canStep: (_, to) => {
      const code = codeAt(rows, to);
      if (code === CHART.wall) return false;
      return isStair(code) || code === CHART.unknown ? isGoal(to) : true;
    },
    worthOf: (cell) => (isGoal(cell) ? 1 : 0),
  });
}

export function isUpgrade({ hero }: MineView, { weapon, quality }: Arm): boolean {
  return quality > (hero.weapons[weapon] ?? -1);
}

/** Whether there is something to pick up at a cell, or you have yet to see it for yourself. */
export function isWorthVisiting(view: MineView, cell: Point): boolean {
  const code = codeAt(view.rows, cell);
  if (isUnseen(code) || code === CHART.potion || code === CHART.mushroom) return true;
  return view.weapons.some((lying) => samePoint(lying, cell) && isUpgrade(view, lying));
}
