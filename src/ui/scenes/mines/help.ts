/** The panels of help, and of your weapons. */
import { THEME } from "../../../art/theme.ts";
import { type Line, span } from "../../../core/spans.ts";
import { isNameIn, namesOf } from "../../../core/tables.ts";
import type { HeroView } from "../../../game/mines/view.ts";
import { firstKey } from "../../keys.ts";
import { ReadingPanel, wrapped } from "../../panels/reading-panel.ts";
import type { Navigator } from "../../scene.ts";
import { inWords } from "../../widgets/in-words.ts";
import { inTwoColumns, PAGES, WIDTH, weaponsPage } from "./help-pages.ts";
import { MINE_KEYS } from "./keys.ts";

type Page = keyof typeof PAGES;

export function isHelpPage(action: string): action is Page {
  return isNameIn(PAGES, action);
}

export function showHelp(navigator: Navigator, page: Page): void {
  navigator.push(new HelpPanel(navigator, page));
}

/** A page from which the keys of the others turn to them. */
class HelpPanel extends ReadingPanel {
  private readonly turnTo: (page: Page) => void;

  constructor(
    navigator: Navigator,
    private readonly page: Page,
  ) {
    const { title, write } = PAGES[page];
    const tabs = namesOf(PAGES).flatMap((each) => [
      span(`${firstKey(MINE_KEYS[each])} `, THEME.key),
      span(`${PAGES[each].title}   `, each === page ? THEME.bright : THEME.label),
    ]);
    const closers = namesOf(PAGES).flatMap((each) => MINE_KEYS[each].keys);
    super(navigator, {
      title,
      width: WIDTH,
      lines: wrapped([tabs, [], ...write(inTwoColumns)], WIDTH),
      words: wordsOf([tabs, ...write((rows) => rows)]),
      closers,
    });
    this.turnTo = (other) => showHelp(navigator, other);
  }

  override act(action: Parameters<ReadingPanel["act"]>[0], press?: { name: string }): void {
    super.act(action);
    const other = namesOf(PAGES).find((each) =>
      MINE_KEYS[each].keys.some((key) => key === press?.name),
    );
    if (other && other !== this.page) this.turnTo(other);
  }
}

export function showWeapons(navigator: Navigator, hero: HeroView): void {
  const page = weaponsPage(hero);
  const reading = {
    lines: wrapped(page, WIDTH),
    words: wordsOf(page),
    closers: MINE_KEYS.inventory.keys,
  };
  navigator.push(new ReadingPanel(navigator, { title: "Your weapons", width: WIDTH, ...reading }));
}

/** A screen reader is given whole paragraphs. */
function wordsOf(paragraphs: readonly Line[]): string[] {
  return paragraphs.map(inWords).filter((words) => words !== "");
}
