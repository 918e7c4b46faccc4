/** What looking and pointing draw over any place. `map` starts at the map's own top left. */

import { paintBrackets, paintFocus } from "../../art/cursor.ts";
import { THEME } from "../../art/theme.ts";
import { contains, type Point } from "../../core/geometry.ts";
import { clamp } from "../../core/numbers.ts";
import { Surface } from "../../core/surface.ts";
import { textWidth } from "../../core/text.ts";
import { Column } from "../widgets/column.ts";
import type { Notes } from "./notes.ts";

const ROUTE_TINT = 0.45;
const TOOLTIP = { width: 28, gap: 3 };

/** Dots, so that it doesn't rest on colour. The last cell is left to show what is there. */
export function paintRoute(map: Surface, route: readonly Point[], cellWidth: number): void {
  for (const { x, y } of route.slice(0, -1)) {
    for (let part = 0; part < cellWidth; part++)
      map.tint(x * cellWidth + part, y, THEME.space, ROUTE_TINT);
    map.put(x * cellWidth, y, "•", THEME.bright);
  }
}

export function paintCursorUnder(map: Surface, { x, y }: Point, cellWidth: number): void {
  paintBrackets(map, { x: x * cellWidth, y }, THEME.key, { cellWidth });
}

export function paintCursorOver(map: Surface, { x, y }: Point, cellWidth: number): void {
  for (let part = 0; part < cellWidth; part++)
    paintFocus(map, { x: x * cellWidth + part, y }, false);
}

/** A card beside `spot`, and if there is room, clear of `you`. Both are in the view. */
export function drawTooltip(
  view: Surface,
  spot: Point,
  you: Point,
  write: (notes: Notes) => void,
): void {
  const draft = Surface.blank(TOOLTIP.width, view.height);
  const column = new Column(draft);
  write(column);
  const height = Math.min(view.height, view.height - column.rowsLeft);
  const width = Math.max(...draft.rows().map(textWidth)) + 2;

  const y = clamp(spot.y, 0, view.height - height);
  const rightOf = ({ x }: Point) => ({ x: x + TOOLTIP.gap, y, width, height });
  const leftOf = ({ x }: Point) => ({ x: x - TOOLTIP.gap - width + 1, y, width, height });
  const beside = spot.x < you.x ? [leftOf(spot), rightOf(spot)] : [rightOf(spot), leftOf(spot)];
  const fitting = [...beside, leftOf(you), rightOf(you)].filter(
    (box) => box.x >= 0 && box.x + width <= view.width && !contains(box, spot),
  );
  const edge = { x: spot.x < view.width / 2 ? view.width - width : 0, y, width, height };
  const card = view.part(fitting.find((box) => !contains(box, you)) ?? fitting[0] ?? edge);
  card.fill(THEME.sheet);
  write(new Column(card.part({ x: 1, y: 0, width: TOOLTIP.width, height })));
}
