/** Sets a legend in sections, each a heading over columns of symbols and their meanings. */
import type { Colour } from "../../../core/colour.ts";
import { THEME } from "../../theme.ts";
import { fitted, type Lettering, label, widthOf } from "./lettering.ts";
import { group, hex, path, short } from "./markup.ts";

export interface LegendEntry {
  /** Markup centred on 0,0, up to 24 wide and 20 high. */
  symbol: string;
  label: string;
}

/** One without entries is left out. */
export interface LegendSection {
  heading: string;
  entries: readonly LegendEntry[];
}

const WORDS: Lettering = { size: 13, colour: THEME.text, anchor: "start" };
const SYMBOL_WIDTH = 24;
const INDENT = 32;
const GUTTER = 10;
const ROW = 24;
const HEADING_MIDDLE = 26;
const HEADING_HEIGHT = 40;
/** Sections whose entries are no wider than this share the same columns. */
const LEAST_COLUMN = 150;

function headingOf(heading: string, width: number, colour: Colour): string {
  const style: Lettering = { size: 11, colour, isBold: true, spacing: 2, anchor: "start" };
  const words = heading.toUpperCase();
  const rule = `M${short(widthOf(words, style) + GUTTER)} ${HEADING_MIDDLE}H${short(width)}`;
  return label(words, { x: 0, y: HEADING_MIDDLE }, style) + path(rule, { stroke: hex(THEME.rule) });
}

/** Entries read down each column, then across. */
function setEntries(entries: readonly LegendEntry[], width: number) {
  const widest = Math.max(...entries.map((entry) => widthOf(entry.label, WORDS)));
  const needed = Math.max(LEAST_COLUMN, INDENT + widest + GUTTER);
  const columns = Math.max(1, Math.floor(width / needed));
  const rows = Math.ceil(entries.length / columns);
  const lines = entries.map((entry, index) => {
    const x = (Math.floor(index / rows) * width) / columns + SYMBOL_WIDTH / 2;
    const y = HEADING_HEIGHT + ((index % rows) + 0.5) * ROW;
    const words = fitted(entry.label, WORDS, width / columns - INDENT);
    const meaning = label(words, { x: INDENT - SYMBOL_WIDTH / 2, y: 0 }, WORDS);
    return group({ transform: `translate(${short(x)} ${y})` }, entry.symbol, meaning);
  });
  return { lines, height: HEADING_HEIGHT + rows * ROW };
}

export function setLegend(
  sections: readonly LegendSection[],
  width: number,
  accent: Colour,
): { markup: string; height: number } {
  let markup = "";
  let top = 0;
  for (const { heading, entries } of sections) {
    if (entries.length === 0) continue;
    const { lines, height } = setEntries(entries, width);
    const place = { transform: `translate(0 ${top})` };
    markup += group(place, headingOf(heading, width, accent), ...lines);
    top += height;
  }
  return { markup, height: top };
}
