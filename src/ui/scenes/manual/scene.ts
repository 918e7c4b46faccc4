import type { Surface } from "../../../core/surface.ts";
import { isNameIn } from "../../../core/tables.ts";
import type { KeyTable } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Navigator, Scene } from "../../scene.ts";
import { END_MOVES } from "../../widgets/list-ends.ts";
import type { ScrollAction } from "../../widgets/scroll.ts";
import { TextField } from "../../widgets/text-field.ts";
import { Book } from "./book.ts";
import { MANUAL_KEYS, MANUAL_SEARCH_KEYS } from "./keys.ts";
import { narrateMatches, narratePage } from "./narration.ts";
import { readTopics } from "./topics.ts";
import { ManualView } from "./view.ts";

type ReadingAction = keyof typeof MANUAL_KEYS;

type Action = ReadingAction | keyof typeof MANUAL_SEARCH_KEYS;

const LONGEST_QUERY = 40;
/** A screen reader moves by passages, and not by rows. */
const PASSAGES_MOVED: Readonly<Record<ScrollAction, number>> = {
  up: -1,
  down: 1,
  pageUp: -8,
  pageDown: 8,
  ...END_MOVES,
};

/** The manual: its topics beside a page, or beside the results of a search. */
export class ManualScene implements Scene {
  readonly title = "Manual";
  private readonly book: Book;
  private readonly view: ManualView;
  /** While a search is being typed. */
  private query: TextField | undefined;

  constructor(private readonly navigator: Navigator) {
    this.book = new Book(readTopics());
    this.view = new ManualView(this.book, {
      startSearch: () => this.startSearch(),
      endSearch: () => this.endSearch(),
    });
  }

  get keys(): KeyTable {
    return this.query ? MANUAL_SEARCH_KEYS : MANUAL_KEYS;
  }

  field(): TextField | undefined {
    return this.query;
  }

  act(action: Action): void {
    if (this.query) this.actOnSearch(action);
    else if (isNameIn(MANUAL_KEYS, action)) this.actOnPage(action);
  }

  offers(action: Action): boolean {
    const { book } = this;
    if (action === "nextMatch" || action === "go") return book.matches.length > 0;
    if (action === "nextLink") return book.links.length > 0;
    if (action === "follow") return book.link !== undefined;
    return action !== "back" || book.canGoBack;
  }

  /** A search reads every page. */
  *workAhead(): Iterable<unknown> {
    for (const topic of this.book.topics) yield topic.passages;
  }

  draw(screen: Surface): void {
    this.view.draw(screen, this.query);
  }

  narrate(): Narration {
    return this.query ? narrateMatches(this.book) : narratePage(this.book);
  }

  private actOnPage(action: ReadingAction): void {
    const { book } = this;
    const actions: Record<Exclude<ReadingAction, ScrollAction>, () => void> = {
      previousTopic: () => book.turnTo(book.spot.topic - 1),
      nextTopic: () => book.turnTo(book.spot.topic + 1),
      search: () => this.startSearch(),
      nextMatch: () => this.stepMatch(1),
      previousMatch: () => this.stepMatch(-1),
      nextLink: () => book.pickLink(1),
      previousLink: () => book.pickLink(-1),
      follow: () => book.link && book.follow(book.link),
      back: () => book.goBack(),
      close: () => this.navigator.pop(),
    };
    if (!isNameIn(PASSAGES_MOVED, action)) actions[action]();
    else if (this.navigator.settings.screenReader) book.stepPassage(PASSAGES_MOVED[action]);
    else this.view.scrollPage(action);
  }

  private actOnSearch(action: Action): void {
    const { book } = this;
    if (action === "up" || action === "down") {
      book.pickMatch(action === "up" ? -1 : 1);
    } else if (action === "cancel") {
      book.find("");
      this.endSearch();
    } else if (book.matches.length > 0) {
      book.turnToMatch();
      this.endSearch();
    }
  }

  /** The last search is offered again, until something else is typed. */
  private startSearch(): void {
    const onChange = (text: string) => this.book.find(text);
    this.query = new TextField({ maxLength: LONGEST_QUERY, onChange });
    this.query.suggest(this.book.query);
  }

  private endSearch(): void {
    this.query = undefined;
  }

  private stepMatch(by: number): void {
    this.book.pickMatch(by);
    this.book.turnToMatch();
  }
}
