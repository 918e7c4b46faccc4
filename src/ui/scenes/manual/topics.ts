/** The manual is the players' pages of docs/, so that there is only one text to keep true. */
import cities from "../../../../docs/cities.md" with { type: "text" };
import contracts from "../../../../docs/contracts.md" with { type: "text" };
import delving from "../../../../docs/delving.md" with { type: "text" };
import derelicts from "../../../../docs/derelicts.md" with { type: "text" };
import flight from "../../../../docs/flight.md" with { type: "text" };
import greatOrrery from "../../../../docs/great-orrery.md" with { type: "text" };
import mines from "../../../../docs/mines.md" with { type: "text" };
import mouse from "../../../../docs/mouse.md" with { type: "text" };
import onFoot from "../../../../docs/on-foot.md" with { type: "text" };
import packs from "../../../../docs/packs.md" with { type: "text" };
import playing from "../../../../docs/playing.md" with { type: "text" };
import recordings from "../../../../docs/recordings.md" with { type: "text" };
import ruins from "../../../../docs/ruins.md" with { type: "text" };
import scores from "../../../../docs/scores.md" with { type: "text" };
import screenReaders from "../../../../docs/screen-readers.md" with { type: "text" };
import settings from "../../../../docs/settings.md" with { type: "text" };
import ship from "../../../../docs/ship.md" with { type: "text" };
import sky from "../../../../docs/sky.md" with { type: "text" };
import terminals from "../../../../docs/terminals.md" with { type: "text" };
import trade from "../../../../docs/trade.md" with { type: "text" };
import travel from "../../../../docs/travel.md" with { type: "text" };
import vaults from "../../../../docs/vaults.md" with { type: "text" };
import { boundKey, keysPage } from "./bound-keys.ts";
import { type Passage, parsePage, textOf } from "./markdown.ts";

interface Page {
  /** What other pages' links call it. */
  file: string;
  markdown: string;
  /** For the list of topics, where its own is too long. */
  title?: string;
  /** The screens whose keys it names, from `KEY_SCREENS`. A key is taken to be the first's that has it. */
  screens: readonly string[];
  /** By heading, the screens of any section that is about others. */
  sections?: Readonly<Record<string, readonly string[]>>;
}

export interface Topic {
  file: string;
  title: string;
  readonly passages: Passage[];
}

const DOWNFALL = ["downfall", "vault-aiming"];
const DOWNFALL_SECTIONS = { "Its screen": DOWNFALL, "Its keys": DOWNFALL, "Its spells": DOWNFALL };

// biome-ignore format: a page to a line
const PAGES: readonly Page[] = [
  { file: "playing.md", markdown: playing, screens: ["wreck", "aiming", "title"] },
  { file: "ship.md", markdown: ship, screens: ["ship", "inventory", "flight"] },
  { file: "flight.md", markdown: flight, screens: ["flight"] },
  { file: "travel.md", markdown: travel, screens: ["flight", "system-map", "star-map"] },
  { file: "on-foot.md", markdown: onFoot, screens: ["wreck", "looking"] },
  { file: "derelicts.md", markdown: derelicts, screens: ["wreck"] },
  { file: "cities.md", markdown: cities, screens: ["city"] },
  { file: "trade.md", markdown: trade, screens: ["counter", "armourer", "inventory"] },
  { file: "sky.md", markdown: sky, screens: ["almanac", "flight"] },
  { file: "ruins.md", markdown: ruins, screens: ["wreck"] },
  { file: "contracts.md", markdown: contracts, screens: ["journal"] },
  { file: "great-orrery.md", markdown: greatOrrery, title: "Great Orrery", screens: ["journal"] },
  { file: "mines.md", markdown: mines, screens: ["mine"] },
  { file: "vaults.md", markdown: vaults, screens: ["vault", "vault-aiming", "vault-item"], sections: DOWNFALL_SECTIONS },
  { file: "delving.md", markdown: delving, screens: ["dock"] },
  { file: "packs.md", markdown: packs, screens: [] },
  { file: "scores.md", markdown: scores, title: "Scores", screens: ["scores", "mine-lobby"] },
  { file: "recordings.md", markdown: recordings, screens: ["replay"] },
  { file: "settings.md", markdown: settings, screens: [] },
  { file: "mouse.md", markdown: mouse, screens: [] },
  { file: "screen-readers.md", markdown: screenReaders, title: "Screen readers", screens: ["wreck", "flight"] },
  { file: "terminals.md", markdown: terminals, screens: ["everywhere"] },
];

/** A section that names a path in the source is for programmers, and is left out. */
const SOURCE_PATH = /\bsrc\//;

const TITLE = /^# (.+)/;

/** Every topic, with keys as they are bound now. Each is parsed when its passages are first read. */
export function readTopics(): Topic[] {
  const pages = [...PAGES, { file: "keys.md", markdown: keysPage(), screens: [] }];
  const files = pages.map(({ file }) => file);
  return pages.map((page) => topicOf(page, files));
}

function topicOf(page: Page, files: readonly string[]): Topic {
  const { file, markdown, screens, sections, title } = page;
  const code = (text: string, section: string) => boundKey(text, sections?.[section] ?? screens);
  let parsed: Passage[] | undefined;
  return {
    file,
    title: title ?? TITLE.exec(markdown)?.[1] ?? file,
    get passages() {
      parsed ??= forPlayers(parsePage(markdown, { file, files, code }));
      return parsed;
    },
  };
}

function forPlayers(passages: Passage[]): Passage[] {
  const technical = passages.filter((passage) => SOURCE_PATH.test(textOf(passage)));
  return passages.filter(({ section }) => !technical.some((other) => other.section === section));
}
