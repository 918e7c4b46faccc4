/** Finds room for names on a chart: never over a mark or each other, and over few lines. */
import type { Colour } from "../../../../core/colour.ts";
import {
  type Box,
  contains,
  distanceBetween,
  inset,
  overlap,
  type Point,
  plus,
  type Size,
} from "../../../../core/geometry.ts";
import { clamp, sumOf } from "../../../../core/numbers.ts";
import { FULL_TURN, movedToward, polar } from "../../../../core/vectors.ts";
import { THEME } from "../../../theme.ts";
import { squareRound } from "../../boxes.ts";
import { type Lettering, widthOf } from "../lettering.ts";
import { element, escaped, group, hex, path } from "../markup.ts";
import { stroked } from "../paints.ts";
import { line } from "../shapes.ts";

export interface TagLine {
  /** A number or an id, set more quietly before the words. */
  prefix?: string;
  words: string;
  style: Lettering;
}

/** A mark on the chart, and what to call it. */
export interface Tag {
  at: Point;
  radius: number;
  lines: TagLine[];
}

export interface PlacedTag extends Tag {
  box: Box;
}

export interface Surroundings {
  sheet: Box;
  /** No name may touch these. */
  solids: readonly Box[];
  /** Points along whatever a name had better not cover. */
  clutter: readonly Point[];
}

const LEADING = 1.25;
const BEARINGS = 16;
/** From a mark's edge to its name. Beyond the first, a line leads from one to the other. */
const GAPS = [4, 18, 34, 54, 80, 115, 160] as const;
const COST = { clash: 1e6, clutter: 3, gap: 1.4, slant: 3, stranger: 16 };
/** A name this near to another's mark might be taken for that one's. */
const ELBOW_ROOM = 9;
/** Later passes let each name move again, now that it can see all the others. */
const PASSES = 3;

export function placeTags(tags: readonly Tag[], surroundings: Surroundings): PlacedTag[] {
  const choices = tags.map((tag) => choicesFor(tag, tags, surroundings));
  const settled: PlacedTag[] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [index, tag] of tags.entries()) {
      const taken = settled
        .filter((_, other) => other !== index)
        .map(({ box }) => inset(box, -3, -1));
      const own = choices[index] ?? [];
      const best = own.find(({ box }) => !taken.some((other) => overlap(box, other))) ?? own[0];
      if (best) settled[index] = { ...tag, box: best.box };
    }
  }
  return settled;
}

/** Everywhere that a name could go, best first. */
function choicesFor(tag: Tag, tags: readonly Tag[], { sheet, solids, clutter }: Surroundings) {
  const room = sizeOf(tag);
  const range = squareRound(tag.at, tag.radius + Math.max(...GAPS) + room.width);
  const near = clutter.filter((point) => contains(range, point));
  const strangers = tags
    .filter((other) => other !== tag && contains(range, other.at))
    .map(({ at, radius }) => squareRound(at, radius));
  const walls = [...solids, ...strangers];
  const costOf = (box: Box) => {
    const corners = inset(sheet, 4);
    const far = { x: box.x + box.width, y: box.y + box.height };
    const isOnSheet = contains(corners, box) && contains(corners, far);
    if (!isOnSheet || walls.some((wall) => overlap(box, wall))) return COST.clash;
    const elbows = inset(box, -ELBOW_ROOM);
    const crowding = sumOf(strangers, (mark) => (overlap(elbows, mark) ? COST.stranger : 0));
    return crowding + sumOf(near, (point) => (contains(box, point) ? COST.clutter : 0));
  };
  const choices = GAPS.flatMap((gap) =>
    Array.from({ length: BEARINGS }, (_, bearing) => {
      const way = polar((bearing * FULL_TURN) / BEARINGS);
      const box = boxToward(tag, room, way, gap);
      const slant = Math.abs(way.y) + 2 * Math.abs(way.x * way.y);
      return { box, cost: costOf(box) + gap * COST.gap + slant * COST.slant };
    }),
  );
  return choices.sort((a, b) => a.cost - b.cost);
}

function sizeOf({ lines }: Tag): Size {
  const widths = lines.map(({ prefix, words, style }) =>
    widthOf(prefix ? `${prefix} ${words}` : words, style),
  );
  return { width: Math.max(...widths), height: sumOf(lines, ({ style }) => style.size * LEADING) };
}

/** A box whose nearest side or corner is `gap` from the mark. */
function boxToward({ at, radius }: Tag, room: Size, way: Point, gap: number): Box {
  const slide = (share: number) => (clamp(share * 2.7, -1, 1) - 1) / 2;
  const x = at.x + way.x * (radius + gap) + slide(way.x) * room.width;
  const y = at.y + way.y * (radius + gap) + slide(way.y) * room.height;
  return { x, y, ...room };
}

/** Words hug the side of their box that is toward their mark, as fonts differ in width. */
export function drawTag({ at, radius, lines, box }: PlacedTag): string {
  const side = Math.sign(Math.round((box.x + box.width / 2 - at.x) / box.width / 0.9));
  const anchor = ["end", "middle", "start"][side + 1];
  const x = box.x + (box.width * (1 - side)) / 2;
  let top = box.y;
  const rows = lines.map((line) => {
    top += line.style.size * LEADING;
    return drawLine(line, { x, y: top - line.style.size * 0.28 });
  });
  const halo = { stroke: hex(THEME.space), "stroke-width": 3, "stroke-opacity": 0.75 };
  const setting = { "text-anchor": anchor, "paint-order": "stroke", "stroke-linejoin": "round" };
  const leader = leaderOf(at, radius, box, lines[0]?.style.colour ?? THEME.label);
  return leader + group({ ...setting, ...halo }, ...rows);
}

export function drawLine({ prefix, words, style }: TagLine, at: Point): string {
  const setting = {
    ...at,
    "xml:space": "preserve",
    "font-size": style.size,
    "font-weight": style.isBold ? 600 : undefined,
    "letter-spacing": style.spacing,
    fill: hex(style.colour),
  };
  const quiet = prefix
    ? element("tspan", { fill: hex(THEME.text), "fill-opacity": 0.8 }, escaped(`${prefix} `))
    : "";
  return element("text", setting, quiet, escaped(words));
}

function leaderOf(at: Point, radius: number, box: Box, colour: Colour): string {
  const far = plus(box, { x: box.width, y: box.height });
  const end = { x: clamp(at.x, box.x, far.x), y: clamp(at.y, box.y, far.y) };
  if (distanceBetween(at, end) < radius + GAPS[0] + 2) return "";
  const stroke = line(movedToward(at, end, radius), movedToward(end, at, 2));
  return path(stroke, stroked(colour, 0.8, 0.55));
}
