import { type Box, inset } from "../../../core/geometry.ts";
import { THEME } from "../../theme.ts";

import { label } from "./lettering.ts";
import { group, path } from "./markup.ts";
import { filled, stroked } from "./paints.ts";
import { rectangle, rounded } from "./shapes.ts";

const STEPS = 5;
const INSET = 14;
const PADDING = 22;
const HEIGHT = 44;

/** The plaque that a scale bar stands on, at the bottom left. A metre is a cell's width, `unit`. */
export function scaleBarBox(page: Box, unit: number, metres: number): Box {
  const width = metres * unit + 2 * PADDING;
  return { x: page.x + INSET, y: page.y + page.height - INSET - HEIGHT, width, height: HEIGHT };
}

export function scaleBar(page: Box, unit: number, metres: number): string {
  const ink = THEME.text;
  const plaque = scaleBarBox(page, unit, metres);
  const bar = { ...inset(plaque, PADDING), y: plaque.y + 28, height: 5 };
  const width = bar.width / STEPS;
  const marks = Array.from({ length: STEPS + 1 }, (_, step) => {
    const x = bar.x + step * width;
    const figure = step === STEPS ? `${metres} m` : `${(metres * step) / STEPS}`;
    const band = step % 2 === 0 && step < STEPS ? rectangle({ ...bar, x, width }) : "";
    return label(figure, { x, y: bar.y - 11 }, { size: 11, colour: ink }) + path(band, filled(ink));
  });
  return group(
    { id: "scale" },
    path(rounded(plaque, 4), filled(THEME.panel, 0.85)),
    path(rectangle(bar), stroked(ink, 1)),
    ...marks,
  );
}
