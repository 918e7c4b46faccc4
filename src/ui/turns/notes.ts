/** A description is written once, and goes to a panel, a tooltip or a screen reader. */
import { THEME } from "../../art/theme.ts";
import { type Line, lineText, span } from "../../core/spans.ts";
import { capitalised, kilograms } from "../../core/words.ts";
import { entryOf, stackGrams } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { Column, Text } from "../widgets/column.ts";
import { stackLabel } from "../words/labels.ts";

export type Notes = Pick<Column, "width" | "line" | "pair" | "paragraph" | "bar">;

/** Text without its colours, its padding, or the glyph that leads a label. */
export function plainWords(text: Text): string {
  const words = typeof text === "string" ? text : lineText(text.slice(hasGlyph(text) ? 1 : 0));
  return words.replace(/\s+/g, " ").trim();
}

/** A glyph of two characters is told from a short word by the lone space that follows it. */
function hasGlyph([first, second]: Line): boolean {
  return /^\S ?$/u.test(first?.text ?? "") || (first?.text.length === 2 && second?.text === " ");
}

/** What `write` notes down, as plain phrases. */
export function notesInWords(write: (notes: Notes) => void): string[] {
  const phrases: string[] = [];
  const add = (...texts: Text[]) => {
    phrases.push(texts.map(plainWords).filter(Boolean).join(", "));
  };
  write({ width: Infinity, line: add, pair: add, paragraph: add, bar: () => undefined });
  return phrases.filter(Boolean);
}

export function noteAbout(notes: Notes, about: string | undefined): void {
  if (about) notes.paragraph([span(about, THEME.label)]);
}

export function noteTile(notes: Notes, { name, about }: { name: string; about?: string }): void {
  notes.line(capitalised(name));
  noteAbout(notes, about);
}

export function noteStacks(notes: Notes, stacks: readonly Stack[]): void {
  for (const stack of stacks) notes.pair(stackLabel(stack), kilograms(stackGrams(stack)));
  if (stacks.length === 1 && stacks[0]) noteAbout(notes, entryOf(stacks[0].item).about);
}
