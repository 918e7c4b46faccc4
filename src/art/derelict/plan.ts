import { MONSTERS } from "../../content/monsters.ts";
import { ORIGIN } from "../../core/geometry.ts";
import { glyphCode } from "../../core/glyphs.ts";
import { Surface } from "../../core/surface.ts";
import type { Derelict } from "../../world/derelict/derelict.ts";
import { itemColour, itemGlyph } from "../../world/gear/describe.ts";
import { THEME } from "../theme.ts";
import { Chart } from "./chart.ts";
import { paintFigure } from "./figure.ts";
import { hullShape } from "./hull.ts";
import { labelAirlock } from "./labels.ts";
import { WreckPainter } from "./paint.ts";

const PLATING = glyphCode("░");

interface PlanOptions {
  /** Whether it must need no colour to be read. */
  plain?: boolean;
  /** A chart of all its rooms, if there is one to hand. */
  chart?: Chart;
}

/** The whole of a derelict, evenly lit, with all that is aboard. */
export function paintPlan(derelict: Derelict, { plain, chart }: PlanOptions = {}): Surface {
  const surface = Surface.blank(derelict.deck.width, derelict.deck.height);
  if (plain) {
    paintPlain(surface, derelict, chart ?? new Chart(derelict, derelict.rooms));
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

function paintPlain(surface: Surface, derelict: Derelict, { marks }: Chart): void {
  const { glyphs, foregrounds } = surface.cells;
  const hull = hullShape(derelict);
  for (let y = 0; y < surface.height; y++) {
    for (let x = 0; x < surface.width; x++) {
      const at = y * surface.width + x;
      const mark = marks[at];
      const isInside = mark !== undefined && mark.kind !== "space";
      if (!isInside && !hull.coversCell(x, y)) continue;
      glyphs[at] = isInside ? glyphCode(mark.glyph) : PLATING;
      foregrounds[at] = isInside ? THEME.text : THEME.faint;
    }
  }
  labelAirlock(surface, derelict, ORIGIN);
}
