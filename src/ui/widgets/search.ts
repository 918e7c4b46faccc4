/** Finding text by a few typed words, in any order. */
import { THEME } from "../../art/theme.ts";
import type { Line, Span } from "../../core/spans.ts";

export function searchWords(typed: string): string[] {
  return folded(typed).match(/\S+/g) ?? [];
}

export function isFound(text: string, words: readonly string[]): boolean {
  const plain = folded(text);
  return words.every((word) => plain.includes(word));
}

/** The line, with each of its words that was searched for lit up. */
export function marked(line: Line, words: readonly string[]): Line {
  if (words.length === 0) return line;
  const mark = (part: Span): Span => {
    const isHit = words.some((word) => isFound(part.text, [word]));
    return isHit ? { ...part, colour: THEME.bright, background: THEME.selection } : part;
  };
  return line.flatMap((part) => part.text.split(/( +)/).map((text) => mark({ ...part, text })));
}

/** Without capitals, accents or hyphens, so that "vac helmet" finds a vac-helmet. */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("-", " ").toLowerCase();
}
