/** Lists of what is in sight, and the same in words. */
import { THEME } from "../../art/theme.ts";
import { type Point, pointOf, stepsBetween, stepToward } from "../../core/geometry.ts";
import { type Line, span } from "../../core/spans.ts";
import { kilograms } from "../../core/words.ts";
import type { Pile } from "../../game/items/piles.ts";
import { stackGrams } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { Column, Text } from "../widgets/column.ts";
import { bearingWords } from "../words/bearings.ts";
import { stackLabel } from "../words/labels.ts";
import { plainWords } from "./notes.ts";
import type { Sight } from "./place.ts";

const ARROWS = ["↖↑↗", "←·→", "↙↓↘"];

/** As the crow flies. */
export function bearing(from: Point, to: Point, cellWidth = 1): Line {
  return [
    span(`${stepsBetween(from, to)} `, THEME.label),
    span(arrowToward(from, to, cellWidth), THEME.key),
  ];
}

/** It points as the way looks on screen, where a row is two columns tall. */
export function arrowToward(from: Point, to: Point, cellWidth = 1): string {
  const onScreen = ({ x, y }: Point) => ({ x: cellWidth * x, y: 2 * y });
  const { x, y } = stepToward(onScreen(from), onScreen(to));
  return ARROWS[y + 1]?.[x + 1] ?? "";
}

export function nearestTo(you: Point, sights: readonly Sight[]): Sight[] {
  return sights.toSorted((a, b) => stepsBetween(a.at, you) - stepsBetween(b.at, you));
}

export function sightOfStack(at: Point, stack: Stack): Sight {
  return { at, label: stackLabel(stack), note: [span(kilograms(stackGrams(stack)), THEME.label)] };
}

export function sightsOfPiles(piles: readonly Pile[]): Sight[] {
  return piles.flatMap((pile) => pile.stacks.map((stack) => sightOfStack(pointOf(pile), stack)));
}

/** "bilge-hound, 3 north 2 east, hunting". */
export function sightWords(you: Point, { at, label, note = "" }: Sight): string {
  return [plainWords(label), bearingWords(you, at), plainWords(note)].filter(Boolean).join(", ");
}

export type Row = [label: Text, value: Text];

/** If there are more than `most`, the last row counts those left out. */
export function writeRows(side: Column, rows: readonly Row[], most: number): void {
  const shown = rows.length > most ? Math.max(0, most - 1) : rows.length;
  for (const [label, value] of rows.slice(0, shown)) side.pair(label, value);
  if (shown < rows.length) side.pair("", [span(`and ${rows.length - shown} more`, THEME.label)]);
}
