import { clamp } from "../../../core/numbers.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { plain } from "../../widgets/report.ts";
import { Scroll } from "../../widgets/scroll.ts";
import { isFound, searchWords } from "../../widgets/search.ts";
import type { Entry, Page, Section } from "./page.ts";

/** A page as it lies open: what a search leaves of it, and which entry is picked out. */
export class Leaf {
  sections: Section[] = [];
  entries: Entry[] = [];
  picked = 0;
  readonly listScroll = new Scroll();
  detailScroll = new Scroll();
  private whole: Section[];

  constructor(
    readonly page: Page,
    voyage: Voyage,
  ) {
    this.whole = page.sections(voyage);
    this.search("");
  }

  /** Reads the page again, after something on it has changed. */
  reread(voyage: Voyage, query: string): void {
    this.whole = this.page.sections(voyage);
    this.search(query);
  }

  get entry(): Entry | undefined {
    return this.entries[this.picked];
  }

  pick(index: number): void {
    const picked = clamp(index, 0, Math.max(0, this.entries.length - 1));
    if (picked !== this.picked) this.detailScroll = new Scroll();
    this.picked = picked;
  }

  /** Keeps the entries that have every word of `query`, whatever their case and accents. */
  search(query: string): void {
    const was = this.entry;
    const words = searchWords(query);
    const fits = (section: Section, entry: Entry) => isFound(textOf(section, entry), words);
    this.sections = this.whole
      .map((section) => {
        if (words.length === 0) return section;
        return { ...section, entries: section.entries.filter((entry) => fits(section, entry)) };
      })
      .filter(({ entries }) => entries.length > 0);
    this.entries = this.sections.flatMap(({ entries }) => entries);
    this.pick(was ? this.entries.indexOf(was) : 0);
  }
}

function textOf({ heading }: Section, { name, cells, keywords = "" }: Entry): string {
  return [heading, name, ...cells.map(plain), keywords].join(" ");
}
