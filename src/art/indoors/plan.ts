import { INDOOR_TILES } from "../../content/town/indoors/tiles.ts";
import { ROLES } from "../../content/town/roles.ts";
import { boundsOf, cellsOf, ORIGIN } from "../../core/geometry.ts";
import { Surface } from "../../core/surface.ts";
import type { Interior } from "../../world/town/types.ts";
import { paintFigure } from "../derelict/figure.ts";
import { THEME } from "../theme.ts";
import { Dresser } from "./dresser.ts";
import { labelsOf } from "./labels.ts";
import { InteriorPainter } from "./paint.ts";

/** The inside of a building cell for cell, with its people. A `plain` one needs no colour to be read. */
export function paintInteriorPlan(interior: Interior, { plain = false } = {}): Surface {
  const surface = Surface.blank(interior.map.width, interior.map.height);
  if (plain) paintPlain(surface, interior);
  else InteriorPainter.of(interior).paint(surface, ORIGIN);
  for (const { x, y, role } of interior.residents)
    paintFigure(surface, x, y, ROLES[role].glyph, ROLES[role].colour);
  return surface;
}

function paintPlain(surface: Surface, interior: Interior): void {
  const dresser = new Dresser(interior);
  for (const cell of cellsOf(boundsOf(interior.map))) {
    const glyph = INDOOR_TILES[dresser.kindAt(cell)].look.plain ?? dresser.daubAt(cell).glyph;
    surface.put(cell.x, cell.y, glyph, THEME.text);
  }
  for (const { x, y, text } of labelsOf(interior)) surface.write(x, y, text, THEME.text);
}
