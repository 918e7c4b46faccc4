import { THEME } from "../../../art/theme.ts";
import { Orrery } from "../../../art/title/orrery.ts";
import { wordmarkWithin } from "../../../art/title/wordmark.ts";
import type { Box } from "../../../core/geometry.ts";
import { type Line, span, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { writeCentred } from "../../widgets/centre.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import type { Caption } from "./caption.ts";

interface Showing {
  seconds: number;
  caption: Caption;
  hasHeldKeys: boolean;
}

const TAGLINE = "S A L V A G E   ·   F L I G H T   ·   T R A D E";
const TAGLINE_COLOUR = 0xa88c5c;
/** From this many rows there is room for the large wordmark, and gaps between things. */
const ROOMY_HEIGHT = 33;
/** The share of the rows over `ROOMY_HEIGHT` left empty at the top, and again at the foot. */
const SPARE_SHARE = 0.12;
/** The share of the width left empty at each side of the orrery. */
const SIDE_SHARE = 0.04;
const WHO_ROWS = 2;
const MOST_TROUBLE_ROWS = 3;

/** Lays out the title: the wordmark, the orrery, and who is playing. */
export class TitleView {
  private painted: { layout: string; orrery: Orrery } | undefined;

  draw(screen: Surface, { seconds, caption, hasHeldKeys }: Showing): void {
    const { width, height } = screen;
    const isRoomy = height >= ROOMY_HEIGHT;
    const spare = Math.round(Math.max(0, height - ROOMY_HEIGHT) * SPARE_SHARE);
    const wordmark = wordmarkWithin(isRoomy ? height : 0);
    const markTop = 1 + spare;
    const top = markTop + wordmark.height + (isRoomy ? 2 : 0);
    const lines = captionLines(caption, width, isRoomy);
    const foot = height - lines.length - spare;

    const side = Math.round(width * SIDE_SHARE);
    const box = { x: side, y: top, width: width - 2 * side, height: foot - top };
    this.orreryFor(screen, box).draw(screen, seconds);
    wordmark.draw(screen, Math.floor((width - wordmark.width) / 2), markTop);
    if (isRoomy) writeCentred(screen, top - 1, [span(TAGLINE, TAGLINE_COLOUR)]);
    for (const [index, line] of lines.entries()) writeCentred(screen, foot + index, padded(line));
    const heldKeys = span(`held keys: ${hasHeldKeys ? "yes" : "no"}`, THEME.label);
    screen.writeLine(width - MARGIN - heldKeys.text.length - 1, 0, padded([heldKeys]));
  }

  private orreryFor(screen: Surface, box: Box): Orrery {
    const layout = JSON.stringify([screen.width, screen.height, box]);
    if (this.painted?.layout !== layout) this.painted = { layout, orrery: new Orrery(screen, box) };
    return this.painted.orrery;
  }
}

function captionLines({ who, prompt, trouble }: Caption, width: number, isRoomy: boolean): Line[] {
  const gap: Line[] = isRoomy ? [[]] : [];
  const padding = Array.from({ length: WHO_ROWS - who.length }, (): Line => []);
  const warning = trouble ? wrapLine([span(trouble, THEME.warning)], width - 2 * MARGIN) : [];
  return [...padding, ...who, ...warning.slice(0, MOST_TROUBLE_ROWS), ...gap, prompt];
}

/** A space at each end keeps the stars from passing for punctuation. */
function padded(line: Line): Line {
  const space = span(" ", THEME.text);
  return line.length > 0 ? [space, ...line, space] : line;
}
