/** A system's signs for the command line: each figure in a frame of its own, in order. */
import { PEOPLES } from "../../content/peoples.ts";
import { scale } from "../../core/colour.ts";
import { DOTS_ACROSS, DOTS_DOWN, Dots } from "../../core/dots.ts";
import type { Point } from "../../core/geometry.ts";
import { Surface } from "../../core/surface.ts";
import { textWidth } from "../../core/text.ts";
import { figureOf, signsOf } from "../../world/sky/signs.ts";
import type { Constellation } from "../../world/sky/types.ts";
import type { StarSystem } from "../../world/space/types.ts";
import { THEME } from "../theme.ts";

const ACROSS = 4;
const CARD = { width: 20, height: 8 };
/** The cells that a figure's stars may lie in. */
const FIGURE = { x: 3, y: 1, width: 13, height: 5 };
const NEAR_LIGHT_YEARS = 12;

export function paintSignPlan(system: StarSystem): Surface {
  const signs = signsOf(system);
  const rows = Math.ceil(signs.length / ACROSS);
  const sheet = Surface.blank(ACROSS * CARD.width, rows * CARD.height);
  sheet.fill(THEME.space);
  for (const [at, sign] of signs.entries()) {
    const corner = { x: (at % ACROSS) * CARD.width, y: Math.floor(at / ACROSS) * CARD.height };
    paintSign(sheet.part({ ...corner, ...CARD }), system, sign);
  }
  return sheet;
}

function paintSign(card: Surface, system: StarSystem, sign: Constellation): void {
  const { colour } = PEOPLES[system.people];
  const stars = figureOf(system, sign).map(({ x, y, lightYears }) => ({
    x: FIGURE.x + Math.round((1 - x) * (FIGURE.width - 1)),
    y: FIGURE.y + Math.round((1 - y) * (FIGURE.height - 1)),
    isNear: lightYears < NEAR_LIGHT_YEARS,
  }));
  const dots = new Dots(card);
  for (const [at, star] of stars.entries()) {
    dots.line(middleOf(stars[at - 1] ?? star), middleOf(star), scale(colour, 0.6));
  }
  for (const { x, y, isNear } of stars) card.put(x, y, isNear ? "★" : "✦", THEME.bright);
  const column = Math.floor((CARD.width - textWidth(sign.name)) / 2);
  card.write(column, FIGURE.y + FIGURE.height, sign.name, colour);
}

function middleOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * DOTS_ACROSS, y: (y + 0.5) * DOTS_DOWN };
}
