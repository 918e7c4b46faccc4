/** What the first steps and the hints are worded with. */
import { THEME } from "../../art/theme.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { type Binding, firstKey } from "../keys.ts";
import type { Narration } from "../reader/narration.ts";
import { spokenKey } from "../reader/speech.ts";

/** A key as it is bound now, or a menu's own letter. */
export function key(binding: Binding | string): Span {
  return span(typeof binding === "string" ? binding : firstKey(binding), THEME.key);
}

/** A sign as it appears on a map. */
export function sign(glyph: string): Span {
  return span(glyph, THEME.good);
}

/** The same words, a shade quieter, so that the keys among them stand out. */
export function quietly(line: Line): Line {
  return line.map((part) =>
    part.colour === THEME.bright ? { ...part, colour: THEME.text } : part,
  );
}

/** The same words to be heard, with each key spelt out. */
export function aloud(line: Line): string {
  return line.map(({ text, colour }) => (colour === THEME.key ? spokenKey(text) : text)).join("");
}

/** A narration that also tells the step in hand, if there is one. */
export function withStep(narration: Narration, step: Line | undefined): Narration {
  return step ? { ...narration, status: [...narration.status, aloud(step)] } : narration;
}
