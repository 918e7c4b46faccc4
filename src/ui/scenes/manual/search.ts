/** Finding words in the manual, in any letter case. */
import { THEME } from "../../../art/theme.ts";
import { lineText } from "../../../core/spans.ts";
import { type Passage, type Run, textOf } from "./markdown.ts";
import type { Topic } from "./topics.ts";

/** A passage of a topic, each by its index. */
export interface Spot {
  topic: number;
  passage: number;
}

export interface Match extends Spot {
  found: Passage;
}

/** The passages that have every word of the query, in the order of the manual. */
export function search(topics: readonly Topic[], query: string): Match[] {
  const patterns = wordsOf(query).map((word) => new RegExp(word, "i"));
  if (patterns.length === 0) return [];
  return topics.flatMap(({ passages }, topic) =>
    passages.flatMap((found, passage) =>
      patterns.every((pattern) => pattern.test(textOf(found))) ? [{ topic, passage, found }] : [],
    ),
  );
}

/** The same text, with each word of the query standing out wherever it comes. */
export function highlighted(runs: readonly Run[], query: string): Run[] {
  const stretches = stretchesIn(lineText(runs), query);
  let start = 0;
  return runs.flatMap((run) => {
    const offset = start;
    start += run.text.length;
    const cuts = stretches.flat().filter((cut) => cut > offset && cut < start);
    const edges = [...new Set([offset, ...cuts, start])];
    return edges.slice(0, -1).map((from, index) => {
      const text = run.text.slice(from - offset, (edges[index + 1] ?? start) - offset);
      const isMatch = stretches.some(([first, end]) => from >= first && from < end);
      return { ...run, text, ...(isMatch && { colour: THEME.space, background: THEME.key }) };
    });
  });
}

/** A passage from a little before its first match, beginning at a word. */
export function excerpt(passage: Passage, query: string, lead: number): Run[] {
  const text = textOf(passage);
  const [first = 0] = stretchesIn(text, query)[0] ?? [];
  const start = first <= lead ? 0 : text.lastIndexOf(" ", first - lead / 2) + 1;
  const shown = (start > 0 ? "…" : "") + text.slice(start).trimStart();
  return highlighted([{ text: shown, colour: THEME.text }], query);
}

/** Where each match starts and ends. */
function stretchesIn(text: string, query: string): [number, number][] {
  const words = wordsOf(query).sort((a, b) => b.length - a.length);
  if (words.length === 0) return [];
  const matches = text.matchAll(new RegExp(words.join("|"), "gi"));
  return Array.from(matches, ({ 0: match, index }) => [index, index + match.length]);
}

/** Each as a pattern that matches only itself. */
function wordsOf(query: string): string[] {
  return (query.match(/\S+/g) ?? []).map((word) => RegExp.escape(word));
}
