/** The sheet that every map is set on: a title above, a legend below, and a caption at the foot. */
import type { Colour } from "../../../core/colour.ts";
import { type Box, inset, type Point, type Size } from "../../../core/geometry.ts";
import { THEME } from "../../theme.ts";
import { checkPictureSize } from "../subject.ts";
import { type LegendSection, setLegend } from "./legend.ts";
import { FONTS, fitted, type Lettering, label } from "./lettering.ts";
import { element, escaped, group, path, short } from "./markup.ts";
import { filled, movedTo, stroked } from "./paints.ts";
import { rectangle } from "./shapes.ts";

export interface Page {
  title: string;
  subtitle: string;
  caption: string;
  /** The colour of the title and of the legend's headings. */
  accent?: Colour;
  /** In the page's units, in which the legend's words are 13 high. */
  size: Size;
  /** Gives the map's markup, from 0,0 to `size`. It isn't called for a picture that is too large. */
  draw(): string;
  legend: readonly LegendSection[];
  /** Pixels to a unit. */
  scale: number;
}

const NAMESPACES = {
  xmlns: "http://www.w3.org/2000/svg",
  "xmlns:xlink": "http://www.w3.org/1999/xlink",
};
const MARGIN = 32;
const HEAD = 100;
const FOOT = 44;
const LEAST_WIDTH = 640;
/** A page wider than this has its title and legend enlarged to suit. */
const EASY_WIDTH = 1300;

function heading(page: Page, accent: Colour, width: number): string {
  const anchor = "start";
  const title: Lettering = { size: 28, colour: accent, isBold: true, spacing: 3, anchor };
  const subtitle: Lettering = { size: 15, colour: THEME.text, anchor };
  return (
    label(fitted(page.title.toUpperCase(), title, width), { x: MARGIN, y: 42 }, title) +
    label(fitted(page.subtitle, subtitle, width), { x: MARGIN, y: 74 }, subtitle)
  );
}

function footing(caption: string, width: number, y: number): string {
  const style: Lettering = { size: 12, colour: THEME.label, anchor: "start" };
  const imprint: Lettering = { ...style, spacing: 3, anchor: "end" };
  return (
    label(fitted(caption, style, width - 100), { x: MARGIN, y }, style) +
    label("ORRERY", { x: MARGIN + width, y }, imprint)
  );
}

/** The map under a mount that hides whatever strays from it. A clip would be far slower to draw. */
function mounted(page: Page, sheet: Box, at: Point): string {
  const frame = rectangle({ ...at, width: page.size.width, height: page.size.height });
  return (
    group({ id: "map", ...movedTo(at) }, page.draw()) +
    path(rectangle(inset(sheet, -1)) + frame, { ...filled(THEME.panel), "fill-rule": "evenodd" }) +
    path(frame, stroked(THEME.rule, 1.5))
  );
}

/** A whole SVG file. Throws a TooLargeError before drawing anything, if it is over the limit. */
export function pageOf(page: Page): string {
  const accent = page.accent ?? THEME.bright;
  const zoom = Math.max(1, page.size.width / EASY_WIDTH);
  const inner = Math.max(LEAST_WIDTH, page.size.width / zoom);
  const legend = setLegend(page.legend, inner, accent);
  const legendTop = HEAD + page.size.height / zoom;
  const foot = legendTop + legend.height;
  const across = (inner + 2 * MARGIN) * zoom;
  const down = (foot + FOOT) * zoom;
  const width = Math.ceil(across * page.scale);
  const height = Math.ceil(down * page.scale);
  checkPictureSize(width, height);

  const sheet = { x: 0, y: 0, width: width / page.scale, height: height / page.scale };
  const viewBox = `0 0 ${short(sheet.width)} ${short(sheet.height)}`;
  const svg = element(
    "svg",
    { ...NAMESPACES, width, height, viewBox, "font-family": FONTS },
    element("title", {}, escaped(page.title)),
    element("desc", {}, escaped(`${page.subtitle} (${page.caption})`)),
    path(rectangle(sheet), filled(THEME.panel)),
    mounted(page, sheet, { x: (across - page.size.width) / 2, y: HEAD * zoom }),
    group(
      { transform: `scale(${zoom.toFixed(4)})` },
      heading(page, accent, inner),
      group({ id: "legend", ...movedTo({ x: MARGIN, y: legendTop }) }, legend.markup),
      footing(page.caption, inner, foot + FOOT / 2),
    ),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${svg}\n`;
}
