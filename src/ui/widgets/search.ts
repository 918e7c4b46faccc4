/** Finding text by a few typed words, in any order. */

import { THEME } from "../../art/theme.ts";
import type { Line, Span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { TextField } from "./text-field.ts";

const LONGEST_SEARCH = 40;

/** A search over a list. It is typed, and may then be kept while the list has the keys again. */
export class Search {
  readonly field: TextField;
  isTyping = false;

  constructor(onChange: () => void) {
    this.field = new TextField({ maxLength: LONGEST_SEARCH, onChange });
  }

  get text(): string {
    return this.field.text;
  }

  /** Whether it is being typed, or has been kept. */
  get isOn(): boolean {
    return this.isTyping || this.text !== "";
  }

  /** For a scene's `field`. */
  get openField(): TextField | undefined {
    return this.isTyping ? this.field : undefined;
  }

  clear(): void {
    this.isTyping = false;
    this.field.edit("delete");
  }

  /** Draws on one row, if it is on. */
  draw(row: Surface): void {
    if (!this.isOn) return;
    const x = row.write(0, 0, "Find ", THEME.key);
    this.field.draw(row.part({ x, y: 0, width: row.width - x, height: 1 }), this.isTyping);
  }
}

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
