/** The whole galaxy in a corner of the star map, with the part in view picked out. */
import { PEOPLES } from "../../content/peoples.ts";
import { mix } from "../../core/colour.ts";
import { type Box, contains, type Point } from "../../core/geometry.ts";
import { clamp } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import { THEME } from "../theme.ts";
import type { Atlas } from "./atlas.ts";
import { cellOf } from "./ink.ts";
import { SYSTEM_MARKS, starColour, YOU_COLOUR } from "./marks.ts";
import { pixelsOf } from "./sprites.ts";
import type { StarChart } from "./star-chart.ts";
import { holdOf } from "./territories.ts";

const SHADE = { inView: 0.5, beyond: 0.2 };

/** `small` is the same galaxy as `large`, whose cells `shown` are in view. */
export function paintInset(
  box: Surface,
  { small, large, shown }: { small: Atlas; large: Atlas; shown: Box },
  { here, chosen }: StarChart,
): void {
  const zoom = large.laneColumns / small.laneColumns;
  const pixels = new Pixels(small.width, small.height * 2);
  for (const { x, y } of pixelsOf(pixels)) {
    const claim = small.claimAt({ x: x + 0.5, y: y + 0.5 });
    const isInView = contains(shown, cellOf({ x: (x + 0.5) * zoom, y: (y + 0.5) * zoom }));
    const shade = holdOf(claim) * (isInView ? SHADE.inView : SHADE.beyond);
    const behind = isInView ? THEME.selection : THEME.panel;
    pixels.set(x, y, mix(behind, PEOPLES[claim.people].colour, shade));
  }
  box.fill(THEME.panel);
  const sheet = box.part({ x: 1, y: 0, width: small.width, height: small.height });
  pixels.drawOn(sheet, 0, 0);

  const put = ({ x, y }: Point, glyph: string, colour: number) =>
    sheet.put(clamp(x, 0, sheet.width - 1), clamp(y, 0, sheet.height - 1), glyph, colour);
  for (const site of small.galaxy.systems) {
    if (site.kind === "seat") put(small.cellOf(site), SYSTEM_MARKS.seat, starColour(site));
  }
  put(small.cellOf(chosen), "◆", THEME.key);
  put(small.cellOf(here), "@", mix(YOU_COLOUR, THEME.bright, 0.6));
}
