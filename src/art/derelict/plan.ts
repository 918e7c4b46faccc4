import { MONSTERS } from "../../content/monsters.ts";
import { cellsOf } from "../../core/geometry.ts";
import { Surface } from "../../core/surface.ts";
import type { Derelict } from "../../world/derelict/derelict.ts";
import { itemColour, itemGlyph } from "../../world/gear/describe.ts";
import { THEME } from "../theme.ts";
import { Chart } from "./chart.ts";
import { paintFigure } from "./figure.ts";
import { bakeHull } from "./hull.ts";

import { labelAirlock } from "./labels.ts";
import { WreckPainter } from "./paint.ts";

const ORIGIN = { x: 0, y: 0 };
const PLATING = "░";

/** The whole of a derelict, evenly lit, with all that is aboard. A `plain` one needs no colour to be read. */
export function paintPlan(derelict: Derelict, { plain = false } = {}): Surface {
  const surface = Surface.blank(derelict.deck.width, derelict.deck.height);
  if (plain) {
    paintPlain(surface, derelict);
  } else {
    const everywhere = () => true;
    new WreckPainter(derelict).paint(surface, {
      camera: ORIGIN,
      isVisible: everywhere,
      isSeen: everywhere,
      glows: [],
    });
  }
  for (const { x, y, item } of derelict.items)
    paintFigure(surface, x, y, itemGlyph(item), itemColour(item));
  for (const { x, y, kind } of derelict.monsters) {
    paintFigure(surface, x, y, MONSTERS[kind].glyph, MONSTERS[kind].colour);
  }
  return surface;
}

function paintPlain(surface: Surface, derelict: Derelict): void {
  const chart = new Chart(derelict, derelict.rooms);
  const hull = bakeHull(derelict);
  for (const { x, y } of cellsOf({ ...ORIGIN, ...derelict.deck })) {
    const mark = chart.at(x, y);
    const isPlated = hull.get(x, y * 2) !== undefined && hull.get(x, y * 2 + 1) !== undefined;
    if (mark && mark.kind !== "space") surface.put(x, y, mark.glyph, THEME.text);
    else if (isPlated) surface.put(x, y, PLATING, THEME.faint);
  }
  labelAirlock(surface, derelict, ORIGIN);
}
