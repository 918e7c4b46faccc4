/** Ways across a floor, by what a view shows of it. None crosses a stair. */
import type { Arm } from "../../content/mines/weapons.ts";
import { FOUR_WAYS, type Point, samePoint } from "../../core/geometry.ts";
import { Flood } from "../../core/paths.ts";
import { CHART, codeAt, isStair, isUnseen } from "./chart.ts";
import type { MineView } from "./view.ts";

/** The cells to the nearest goal, ending with it; none if there is no known way. */
export function wayTo({ mine, hero, rows }: MineView, isGoal: (cell: Point) => boolean): Point[] {
  const isOpen = (x: number, y: number) => {
    const code = codeAt(rows, { x, y });
    if (code === CHART.wall) return false;
    return isStair(code) || code === CHART.unknown ? isGoal({ x, y }) : true;
  };
  const flood = new Flood(mine, hero, { ways: FOUR_WAYS, isOpen });
  return flood.wayTo((cell) => cell.steps > 0 && isGoal(cell)) ?? [];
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
