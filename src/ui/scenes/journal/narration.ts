/** The journal in words. */
import { counted } from "../../../core/words.ts";
import type { Narration } from "../../reader/narration.ts";
import { plain, reportInWords } from "../../widgets/report.ts";
import type { Entry, Section } from "./page.ts";
import { emptyWords, type Spread } from "./view.ts";

/** Each entry is a line, and the one picked out is told in full. */
export function narrateJournal(spread: Spread): Narration {
  const { leaves, leaf, search } = spread;
  const { page, sections, entries } = leaf;
  const place = `page ${leaves.indexOf(leaf) + 1} of ${leaves.length}`;
  const items = sections.flatMap((section) =>
    section.entries.map((entry, index) => {
      const heading = index === 0 ? [`${section.heading}:`] : [];
      return [...heading, summaryOf(section, entry)].join(" ");
    }),
  );
  return {
    status: [
      `${page.name}, ${place}, with ${counted(entries.length, "entry")}.`,
      ...(search.isOn ? [`Find: ${search.text}`] : []),
      ...(entries.length === 0 ? [emptyWords(spread)] : []),
    ],
    items,
    focus: leaf.entry && leaf.picked,
    detail: leaf.entry && reportInWords(leaf.entry.detail()),
  };
}

function summaryOf({ columns }: Section, { name, cells }: Entry): string {
  const facts = cells.flatMap((cell, index) => {
    return plain(cell) === "" ? [] : `${columns[index]}: ${plain(cell)}.`;
  });
  return [`${name}.`, ...facts].join(" ");
}
