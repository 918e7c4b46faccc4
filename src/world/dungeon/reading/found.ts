import { MAX_LAYOUT_WIDTH } from "../../../content/dungeons.ts";
import { grouped } from "../../../core/words.ts";

/** A layout in the input, and the line that it starts on. */
export interface Found {
  line: number;
  layout: string;
  width: number;
  /** Something to tell the user, if they may have meant it another way. */
  doubt?: string;
}

/** What is wrong with a line, in words that follow "line 3 of maps.txt". */
export class LineFault extends Error {
  constructor(
    readonly line: number,
    fault: string,
  ) {
    super(fault);
  }
}

/** In tiles, which are code points. */
export function lengthOf(text: string): number {
  let length = 0;
  for (const _ of text) length++;
  return length;
}

export function isSquare(length: number): boolean {
  return length > 0 && Number.isInteger(Math.sqrt(length));
}

/** "35 characters (the nearest squares are 25 and 36)". */
export function unsquare(length: number): string {
  const side = Math.floor(Math.sqrt(length));
  const nearest = `${grouped(side * side)} and ${grouped((side + 1) * (side + 1))}`;
  return `${grouped(length)} characters (the nearest squares are ${nearest})`;
}

/** Text that holds a whole map, row after row. */
export function wholeLayout(layout: string, line: number): Found {
  const length = lengthOf(layout);
  if (length === 0) throw new LineFault(line, "has an empty layout");
  if (!isSquare(length)) {
    throw new LineFault(line, `isn't square: its layout has ${unsquare(length)}`);
  }
  const width = Math.sqrt(length);
  if (width <= MAX_LAYOUT_WIDTH) return { line, layout, width };
  const limit = grouped(MAX_LAYOUT_WIDTH);
  throw new LineFault(line, `is a map ${grouped(width)} wide; the longest side is ${limit}`);
}
