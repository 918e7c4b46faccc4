/** Text that was set for the eye, put into words for a panel's narration. */
import { type Line, lineText, type Span } from "../../core/spans.ts";
import type { Column, Text } from "./column.ts";

/** Without the glyph that stands before a name, and with a pause for each gap between columns. */
export function inWords(text: Text): string {
  const plain =
    typeof text === "string"
      ? text
      : lineText(joined(text).filter((part, at) => !isGlyph(part, at)));
  return plain.trim().replace(/ {2,}/g, ", ");
}

/** Wrapping makes a span of each word, and a word of one letter isn't a glyph. */
function joined(line: Line): Span[] {
  const runs: Span[] = [];
  for (const part of line) {
    const last = runs.at(-1);
    const isWordBefore = last?.colour === part.colour && /\p{L} $/u.test(last.text);
    if (last && isWordBefore) last.text += part.text;
    else runs.push({ ...part });
  }
  return runs;
}

function isGlyph({ text }: Span, index: number): boolean {
  return (index === 0 ? /^[^\d\s] ?$/ : /^[^\d\s,.;:] $/).test(text);
}

/** "Fuel, 3 of 4 jumps". Parts with nothing to say are left out. */
export function phrase(...parts: readonly (Text | undefined)[]): string {
  return wordsOf(parts).join(", ");
}

/** Each part as a sentence, all on one line. */
export function sentences(...parts: readonly (Text | undefined)[]): string {
  return wordsOf(parts)
    .map((words) => (/[.!?]["”]?$/.test(words) ? words : `${words}.`))
    .join(" ");
}

function wordsOf(parts: readonly (Text | undefined)[]): string[] {
  return parts.map((part) => inWords(part ?? "")).filter((words) => words !== "");
}

/** As much of a column as can be told in words. */
export type Writer = Pick<Column, "gap" | "heading" | "pair" | "bar">;

/** What `write` would have put in a column, a row to a line. */
export function rowsInWords(write: (column: Writer) => void): string[] {
  const lines: string[] = [];
  write({
    gap() {},
    bar() {},
    heading: (text) => lines.push(`${text}:`),
    pair: (label, value) => lines.push(phrase(label, value)),
  });
  return lines;
}
