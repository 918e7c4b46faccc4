import { THEME } from "../../../art/theme.ts";
import { Orrery } from "../../../art/title/orrery.ts";
import { wordmarkWithin } from "../../../art/title/wordmark.ts";
import type { Box } from "../../../core/geometry.ts";
import { type Line, lineWidth, span, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { offerPointer } from "../../pointer.ts";
import { writeCentred } from "../../widgets/centre.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import type { Caption, Prompt } from "./caption.ts";

interface Showing {
  seconds: number;
  caption: Caption;
  hasHeldKeys: boolean;
  /** For a click. */
  act(action: Prompt["action"]): void;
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
const PROMPT_GAP = 3;

/** Lays out the title: the wordmark, the orrery, and who is playing. */
export class TitleView {
  private painted: { layout: string; orrery: Orrery } | undefined;

  draw(screen: Surface, { seconds, caption, hasHeldKeys, act }: Showing): void {
    const { width, height } = screen;
    const isRoomy = height >= ROOMY_HEIGHT;
    const spare = Math.round(Math.max(0, height - ROOMY_HEIGHT) * SPARE_SHARE);
    const wordmark = wordmarkWithin(isRoomy ? height : 0);
    const markTop = 1 + spare;
    const top = markTop + wordmark.height + (isRoomy ? 2 : 0);
    const lines = captionLines(caption, width, isRoomy);
    const foot = height - lines.length - 1 - spare;

    const side = Math.round(width * SIDE_SHARE);
    const box = { x: side, y: top, width: width - 2 * side, height: foot - top };
    this.orreryFor(screen, box).draw(screen, seconds);
    wordmark.draw(screen, Math.floor((width - wordmark.width) / 2), markTop);
    if (isRoomy) writeCentred(screen, top - 1, [span(TAGLINE, TAGLINE_COLOUR)]);
    for (const [index, line] of lines.entries()) writeCentred(screen, foot + index, padded(line));
    drawPrompts(screen, foot + lines.length, caption, act);
    const heldKeys = span(`held keys: ${hasHeldKeys ? "yes" : "no"}`, THEME.label);
    screen.writeLine(width - MARGIN - heldKeys.text.length - 1, 0, padded([heldKeys]));
  }

  private orreryFor(screen: Surface, box: Box): Orrery {
    const layout = JSON.stringify([screen.width, screen.height, box]);
    if (this.painted?.layout !== layout) this.painted = { layout, orrery: new Orrery(screen, box) };
    return this.painted.orrery;
  }
}

function captionLines(
  { who, trouble, settingsTrouble }: Caption,
  width: number,
  isRoomy: boolean,
): Line[] {
  const gap: Line[] = isRoomy ? [[]] : [];
  const padding = Array.from({ length: WHO_ROWS - who.length }, (): Line => []);
  const warnings = [trouble, settingsTrouble].flatMap((text) =>
    text
      ? wrapLine([span(text, THEME.warning)], width - 2 * MARGIN).slice(0, MOST_TROUBLE_ROWS)
      : [],
  );
  return [...padding, ...who, ...warnings, ...gap];
}

function drawPrompts(screen: Surface, y: number, { prompts }: Caption, act: Showing["act"]): void {
  const whole =
    lineWidth(prompts.flatMap(({ line }) => padded(line))) + PROMPT_GAP * (prompts.length - 1);
  let x = Math.floor((screen.width - whole) / 2);
  for (const { action, line } of prompts) {
    const end = screen.writeLine(x, y, padded(line));
    offerPointer(screen.part({ x, y, width: end - x, height: 1 }), { click: () => act(action) });
    x = end + PROMPT_GAP;
  }
}

/** A space at each end keeps the stars from passing for punctuation. */
function padded(line: Line): Line {
  const space = span(" ", THEME.text);
  return line.length > 0 ? [space, ...line, space] : line;
}
