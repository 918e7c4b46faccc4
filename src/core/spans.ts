import type { Colour } from "./colour.ts";
import { sumOf } from "./numbers.ts";
import { characters, clip, textWidth } from "./text.ts";

/** A run of text in one colour. Without a background it keeps what it is written over. */
export interface Span {
  text: string;
  colour: Colour;
  background?: Colour;
}

export type Line = readonly Span[];

export function span(text: string, colour: Colour): Span {
  return { text, colour };
}

export function lineText(line: Line): string {
  return line.map((part) => part.text).join("");
}

export function lineWidth(line: Line): number {
  return sumOf(line, (part) => textWidth(part.text));
}

/** The line, cut to `width` cells with an ellipsis if it is longer. */
export function clipLine(line: Line, width: number): Line {
  if (lineWidth(line) <= width) return line;
  const kept: Span[] = [];
  let room = width;
  for (const part of line) {
    if (textWidth(part.text) >= room) {
      return [...kept, { ...part, text: clip(`${part.text}…`, room) }];
    }
    kept.push(part);
    room -= textWidth(part.text);
  }
  return kept;
}

/** Breaks a line at spaces to fit `width` cells. A word longer than that is broken anywhere. */
export function wrapLine(line: Line, width: number): Line[] {
  const lines: Span[][] = [];
  let current: Span[] = [];
  let used = 0;
  for (const word of wordsOf(line).flatMap((whole) => fitted(whole, width))) {
    const needed = lineWidth(word);
    const mayOverflow = current.length > 0 && used + needed > width;
    if (mayOverflow && lineWidth(trimmed([...current, ...word])) > width) {
      lines.push(current);
      current = [];
      used = 0;
    }
    current.push(...word);
    used += needed;
  }
  return [...lines, current].map(trimmed);
}

/** Each word with the spaces after it. A word may change colour partway, as in "drone's". */
function wordsOf(line: Line): Span[][] {
  const words: Span[][] = [];
  for (const part of line) {
    for (const text of part.text.match(/[^ ]+ *| +/g) ?? []) {
      const last = words.at(-1);
      const carriesOn = text.startsWith(" ") || !last?.at(-1)?.text.endsWith(" ");
      if (last && carriesOn) last.push({ ...part, text });
      else words.push([{ ...part, text }]);
    }
  }
  return words;
}

function fitted(word: Span[], width: number): Span[][] {
  if (lineWidth(word) <= width || lineWidth(trimmed(word)) <= width) return [word];
  return word.flatMap((part) => characters(part.text).map((text) => [{ ...part, text }]));
}

function trimmed(line: Span[]): Span[] {
  const end = line.findLastIndex((part) => part.text.trim() !== "");
  const last = line[end];
  return last ? [...line.slice(0, end), { ...last, text: last.text.trimEnd() }] : [];
}
