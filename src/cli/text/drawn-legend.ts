/** The legend of a city's streets or of a building's rooms, read off the picture as it was drawn. */
import { asciiOf } from "../../core/ascii.ts";
import type { Point } from "../../core/geometry.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import type { Style } from "../source.ts";
import { grid, plain } from "./page.ts";
import { spanAt } from "./picture.ts";

type NameAt = (x: number, y: number) => string;

const MOST_SAMPLES = 3;
const SURVEY = { every: 100, thenOneIn: 23 };
/** What a sign or a label leaves on the cells that it is written over. */
const LETTERING = /[ \w']/;

/**
 * Shows each thing in the few ways that it is most often drawn, in alphabetical order. Without colour,
 * what is drawn as a blank needs no entry.
 */
export function drawnLegend(
  picture: Surface,
  nameAt: NameAt,
  { isColoured, isAscii }: Style,
): Line[] {
  const entries = [...cellsByName(picture, nameAt)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, cells]) => ({ name, samples: samplesOf(picture, cells, isAscii) }))
    .filter(({ samples }) => isColoured || samples[0]?.text !== " ");
  return grid(
    entries.map(({ name, samples }) => [
      ...samples,
      ...plain(" ".repeat(MOST_SAMPLES - samples.length + 1) + name),
    ]),
  );
}

/** A city has tens of thousands of cells, so past the first few of each name only some are kept. */
function cellsByName({ width, height }: Surface, nameAt: NameAt): Map<string, Point[]> {
  const groups = new Map<string, Point[]>();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const name = nameAt(x, y);
      const group = groups.get(name);
      if (!group) groups.set(name, [{ x, y }]);
      else if (group.length < SURVEY.every || (y * width + x) % SURVEY.thenOneIn === 0) {
        group.push({ x, y });
      }
    }
  }
  return groups;
}

/** One cell for each glyph, the commonest first. */
function samplesOf(picture: Surface, cells: readonly Point[], isAscii: boolean): Span[] {
  const drawn = cells.map(({ x, y }) => spanAt(picture, x, y));
  return [...Map.groupBy(drawn, ({ text }) => (isAscii ? asciiOf(text) : text)).values()]
    .sort((a, b) => b.length - a.length)
    .flatMap((alike) => alike.slice(0, 1))
    .map((cell) => (isAscii ? span(cell.text, cell.colour) : cell))
    .filter(({ text }, rank) => rank === 0 || !LETTERING.test(text))
    .slice(0, MOST_SAMPLES);
}
