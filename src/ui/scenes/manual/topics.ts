/** The manual is the players' pages of docs/, so that there is only one text to keep true. */
import cities from "../../../../docs/cities.md" with { type: "text" };
import derelicts from "../../../../docs/derelicts.md" with { type: "text" };
import flight from "../../../../docs/flight.md" with { type: "text" };
import playing from "../../../../docs/playing.md" with { type: "text" };
import ship from "../../../../docs/ship.md" with { type: "text" };
import terminals from "../../../../docs/terminals.md" with { type: "text" };
import trade from "../../../../docs/trade.md" with { type: "text" };
import travel from "../../../../docs/travel.md" with { type: "text" };
import type { KeyScreen } from "../../keys.ts";
import { keysPage, rebinder } from "./bound-keys.ts";
import { type Passage, parsePage } from "./markdown.ts";

interface Page {
  /** What other pages' links call it. */
  file: string;
  markdown: string;
  /** The screens whose keys it names, from `KEY_SCREENS`. A key is taken to be the first's that has it. */
  screens: readonly string[];
}

export interface Topic {
  file: string;
  title: string;
  passages: Passage[];
}

// biome-ignore format: a page to a line
const PAGES: readonly Page[] = [
  { file: "playing.md", markdown: playing, screens: ["wreck", "aiming", "title"] },
  { file: "ship.md", markdown: ship, screens: ["ship", "inventory", "flight"] },
  { file: "flight.md", markdown: flight, screens: ["flight"] },
  { file: "travel.md", markdown: travel, screens: ["flight", "system-map", "star-map"] },
  { file: "derelicts.md", markdown: derelicts, screens: ["wreck"] },
  { file: "cities.md", markdown: cities, screens: ["city"] },
  { file: "trade.md", markdown: trade, screens: ["counter", "armourer", "inventory"] },
  { file: "terminals.md", markdown: terminals, screens: ["everywhere"] },
];

/** Every topic, with keys as they are bound now. */
export function readTopics(all: readonly KeyScreen[]): Topic[] {
  const keys = { file: "keys.md", markdown: keysPage(all), screens: [] };
  const pages = [...PAGES, keys];
  const files = pages.map(({ file }) => file);
  return pages.map(({ file, markdown, screens }) => {
    const named = screens.flatMap((wanted) => all.filter(({ name }) => name === wanted));
    const passages = parsePage(markdown, { file, files, code: rebinder(named) });
    return { file, title: passages[0]?.section ?? file, passages };
  });
}
