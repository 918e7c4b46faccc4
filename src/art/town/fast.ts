/** A fast: lamps out, stalls shuttered, monuments shrouded, and a vigil in the square. */
import { scale } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import type { Steps } from "../../core/gradual.ts";
import type { Finery } from "./finery.ts";
import { INK, SHINES, SUN } from "./model.ts";

const SHUTTER = 0xb09878;
const DARK_WINDOW = 0x181820;
const VIGIL = { radii: [8, 12], glow: { radius: 4, strength: 0.4 } };
/** What is left burning in a street lamp, so that the way can still be seen. */
const EMBER = { radius: 6, strength: 0.6 };

export function* dressForFast(finery: Finery): Steps {
  finery.model.glows.length = 0;
  yield finery.glaze(DARK_WINDOW);
  yield finery.strew();
  yield finery.hangBanners();
  for (const cell of finery.cells) subdue(finery, cell);
  for (const radius of VIGIL.radii) {
    for (const cell of finery.ring(radius, radius * 2)) {
      if (finery.isPaved(cell)) finery.hangLantern(cell, finery.light(0), VIGIL.glow);
    }
  }
}

function subdue(finery: Finery, { x, y }: Point): void {
  const { model, scape, dressing } = finery;
  const kind = scape.kindAt(x, y);
  if (kind === "stall") {
    model.cell(x, y, SHUTTER, SUN.flat, 1.8);
    model.mark(x, y, "≡", scale(SHUTTER, 0.4));
  } else if (kind === "monument" && dressing.shroud !== undefined) {
    model.cell(x, y, scale(dressing.shroud, x % 2 === 0 ? 1 : 0.85), SUN.flat, 2);
  } else if (kind === "lamp") {
    model.mark(x, y, scape.tiles.lamp.glyph, scale(finery.light(0), 0.8), INK.bright);
    model.glows.push({ x, y, colour: finery.light(0), ...EMBER });
  } else if (kind === "door") {
    model.cell(x, y, scale(scape.tiles.door.colour, 0.6), SHINES, 2.6);
    model.mark(x, y, scape.tiles.door.glyph, DARK_WINDOW, INK.bright);
  }
}
