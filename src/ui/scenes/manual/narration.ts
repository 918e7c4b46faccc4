/** The manual in words. */
import { lineText } from "../../../core/spans.ts";
import { counted } from "../../../core/words.ts";
import { aloud } from "../../guide/wording.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Book } from "./book.ts";
import type { Passage } from "./markdown.ts";
import type { Match } from "./search.ts";

export function narratePage({ topics, spot, passages, link }: Book): Narration {
  const title = topics[spot.topic]?.title;
  const linked = passages
    .flatMap(({ cells }) => cells.flat())
    .filter((run) => link && run.link === link);
  const status = [`Topic ${spot.topic + 1} of ${topics.length}: ${title}.`];
  if (link) status.push(`Link: ${lineText(linked)}.`);
  return { status, items: passages.map(spokenPassage), focus: spot.passage };
}

export function narrateMatches(book: Book): Narration {
  const { query, matches, picked } = book;
  const status = query.trim() === "" ? [] : [`${counted(matches.length, "match")}.`];
  const match = matches[picked];
  const chosen = match
    ? [`${picked + 1}. ${placeOf(book, match, ", ")}: ${spokenPassage(match.found)}`]
    : [];
  return { status, items: [`Search for: ${query}`, ...chosen], focus: 0 };
}

/** "Travel › The star map". */
export function placeOf({ topics }: Book, { topic, found }: Match, separator: string): string {
  return [...new Set([topics[topic]?.title, found.section])].join(separator);
}

/** Each cell of a table is given its column's heading, since nothing lines up for the ear. */
function spokenPassage(passage: Passage): string {
  const cells = passage.cells.map(aloud);
  if (passage.kind === "heading" || passage.kind === "subheading") return `Heading: ${cells[0]}`;
  if (passage.kind !== "row") return cells.join("");
  if (passage.isHead) return `Table of ${counted(passage.table.length - 1, "row")}.`;
  const headings = passage.table[0]?.map(lineText) ?? [];
  return cells
    .flatMap((cell, index) =>
      cell === "" ? [] : [headings[index] ? `${headings[index]}: ${cell}` : cell],
    )
    .join("; ");
}
