/** Your own ship, in flat colours so that it stays crisp at any heading. */
import { type Colour, scale } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import { wrapIndex } from "../../core/numbers.ts";
import { dot, FULL_TURN, polar, times } from "../../core/vectors.ts";
import { type Paint, Sprite } from "./sprite.ts";

/** Along the ship from its middle. */
export const NOSE = 7;
/** How far from its middle any of its picture can be, outline and all. */
export const DART_RADIUS = NOSE + 2;
export const NOTCH = -3.2;
/** A `sweep` under 1 hollows the leading edge, and `blunt` is how much of the point is cut off. */
const WING = { tip: -6.6, span: 5, sweep: 0.72, blunt: 2.6 };
const COCKPIT = { along: 1.4, length: 1.9, width: 0.85 };
const RED_TIP = { behind: -3.5, beyond: 2.4 };

const LIT = { hull: 0xf6f2e8, tip: 0xf8683c };
const SHADED = { hull: 0x94a4c0, tip: 0xc04830 };
const GLASS = 0x28b8f0;

const HEADINGS = 72;
const SAMPLES = [-0.375, -0.125, 0.125, 0.375];
/** The share of a pixel that the ship must cover to take it whole, and to show in it at all. */
const COVERAGE = { whole: 0.5, least: 0.25 };
/** A dark edge keeps the white hull apart from cloud and ice. */
const OUTLINE = { reach: 1.1, cover: 0.5 };

const AROUND = Array.from({ length: 8 }, (_, index) =>
  polar((index * FULL_TURN) / 8, OUTLINE.reach),
);

export class Dart {
  private readonly sprites: Sprite[] = [];

  constructor(private readonly sunward: Point) {}

  facing(heading: number): Sprite {
    const index = wrapIndex(Math.round((heading / FULL_TURN) * HEADINGS), HEADINGS);
    this.sprites[index] ??= bake(polar((index / HEADINGS) * FULL_TURN), this.sunward);
    return this.sprites[index];
  }
}

function bake(ahead: Point, sunward: Point): Sprite {
  const abeam = { x: -ahead.y, y: ahead.x };
  const sunnySide = times(abeam, dot(abeam, sunward) < 0 ? -1 : 1);
  const colourAt = (x: number, y: number) =>
    paintAt(dot({ x, y }, ahead), dot({ x, y }, sunnySide));

  return Sprite.square(DART_RADIUS, (x, y): Paint | undefined => {
    const hits = SAMPLES.flatMap((dy) => SAMPLES.flatMap((dx) => colourAt(x + dx, y + dy) ?? []));
    const coverage = hits.length / SAMPLES.length ** 2;
    if (coverage >= COVERAGE.whole) return { colour: commonest(hits), cover: 1 };
    if (coverage >= COVERAGE.least) return { colour: scale(commonest(hits), 0.4), cover: 0.8 };
    const isBeside = AROUND.some((step) => colourAt(x + step.x, y + step.y) !== undefined);
    return isBeside ? { colour: 0, cover: OUTLINE.cover } : undefined;
  });
}

/** `across` is positive on the side toward the sun. */
function paintAt(along: number, across: number): Colour | undefined {
  const out = Math.abs(across) / WING.span;
  const leadingEdge = NOSE + WING.blunt + (WING.tip - NOSE - WING.blunt) * out ** WING.sweep;
  const trailingEdge = NOTCH + (WING.tip - NOTCH) * out;
  if (along > Math.min(leadingEdge, NOSE + 0.5) || along < trailingEdge) return undefined;
  if (Math.hypot((along - COCKPIT.along) / COCKPIT.length, across / COCKPIT.width) < 1)
    return GLASS;
  const side = across > -0.6 ? LIT : SHADED;
  return along < RED_TIP.behind && Math.abs(across) > RED_TIP.beyond ? side.tip : side.hull;
}

function commonest(colours: Colour[]): Colour {
  const count = (colour: Colour) => colours.filter((other) => other === colour).length;
  return colours.reduce((best, colour) => (count(colour) > count(best) ? colour : best));
}
