/** A board as a page of text, with what became of each hero. */
import { lineText, span, wrapLine } from "../../core/spans.ts";
import { capitalised, counted } from "../../core/words.ts";
import { type Scoring, venueText } from "../runs/keeping.ts";
import type { Board } from "../scores/board.ts";
import { accountOf, dayOf, marksOf } from "../scores/words.ts";

const PAGE_WIDTH = 78;
const INDENT = "    ";

export function morgueText({ venue, entries, problems }: Board, scoring: Scoring): string {
  const notices = entries.map((entry, index) => {
    const score = scoring.scoreText(entry.result, entry.unit);
    const paragraphs = [`${capitalised(accountOf(entry.result, scoring))}.`, ...entry.obituary];
    const head = `${index + 1}. ${entry.name} (${marksOf(entry)}): ${score}, ${dayOf(entry)}`;
    const map = entry.lastMap ? ["", ...entry.lastMap] : [];
    return [head, ...paragraphs.flatMap(indented), ...map].join("\n");
  });
  const heading = `The morgue of ${venueText(venue)}: ${counted(entries.length, "game")}, the best first`;
  return `${[heading, ...notices, ...problems].join("\n\n")}\n`;
}

function indented(paragraph: string): string[] {
  const lines = wrapLine([span(paragraph, 0)], PAGE_WIDTH - INDENT.length);
  return lines.map((line) => INDENT + lineText(line));
}
