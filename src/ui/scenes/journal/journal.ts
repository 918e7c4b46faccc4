import { TEMPLATES } from "../../../content/contracts/templates.ts";
import { wrapIndex } from "../../../core/numbers.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Location } from "../../../game/logbook/logbook.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { Search } from "../../widgets/search.ts";
import type { TextField } from "../../widgets/text-field.ts";
import { askToForfeit, type Forfeit } from "../board/questions.ts";
import { Detail } from "./detail.ts";
import { JOURNAL_FIND_KEYS, JOURNAL_KEYS } from "./keys.ts";
import { Leaf } from "./leaf.ts";
import { narrateJournal } from "./narration.ts";
import type { Entry, Page } from "./page.ts";
import { PAGES } from "./pages.ts";
import { drawJournal, type Spread } from "./view.ts";

type Action = keyof typeof JOURNAL_KEYS | keyof typeof JOURNAL_FIND_KEYS;

const MOVES: Readonly<Record<string, number>> = {
  up: -1,
  down: 1,
  pageUp: -10,
  pageDown: 10,
  first: -Infinity,
  last: Infinity,
};

/** The journal falls open where it was last read. */
const bookmarks = new WeakMap<Journey, Page>();

/** The captain's log. Reading it changes nothing, but a contract can be given up from it. */
export class Journal implements Scene {
  readonly title = "Journal";
  private readonly leaves: Leaf[];
  private readonly search = new Search(() => this.find());
  private readonly detail = new Detail();
  private leaf: Leaf;

  constructor(
    private readonly journey: Journey,
    private readonly showOnMap: (spot: Location) => void,
  ) {
    this.leaves = PAGES.map((page) => new Leaf(page, journey.session.voyage));
    const marked = this.leaves.find(({ page }) => page === bookmarks.get(journey));
    const leaf = marked ?? this.leaves.find(({ entry }) => entry) ?? this.leaves[0];
    if (!leaf) throw new Error("The journal has no pages");
    this.leaf = leaf;
  }

  get keys(): KeyTable {
    if (this.search.isTyping) return JOURNAL_FIND_KEYS;
    const show = { ...JOURNAL_KEYS.show, hint: "open" };
    return this.leaf.entry?.open ? { ...JOURNAL_KEYS, show } : JOURNAL_KEYS;
  }

  field(): TextField | undefined {
    return this.search.openField;
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    const { leaf } = this;
    const move = MOVES[action];
    if (move) leaf.pick(leaf.picked + move);
    else if (action === "nextPage") this.turn(1);
    else if (action === "previousPage") this.turn(-1);
    else if (action === "readOn") leaf.detailScroll.act("pageDown");
    else if (action === "readBack") leaf.detailScroll.act("pageUp");
    else if (!isRepeat) this.actOnce(action);
  }

  offers(action: Action): boolean {
    const { entry, entries, detailScroll } = this.leaf;
    if (action === "show") return (entry?.open ?? entry?.spot) !== undefined;
    if (action === "giveUp") return entry?.contract !== undefined;
    if (action === "breakSeal")
      return !!entry?.contract && TEMPLATES[entry.contract.template].isOpenable;
    if (action === "readOn") return entry !== undefined && detailScroll.overflows;
    return action !== "up" || entries.length > 1;
  }

  draw(screen: Surface): void {
    drawJournal(screen, this.spread());
  }

  get workTopic(): Entry | Leaf {
    return this.leaf.entry ?? this.leaf;
  }

  /** The entries that are a key or two away: in this list, and where the other pages lie open. */
  workAhead(): Iterable<unknown> {
    const { entries, picked } = this.leaf;
    const near = [1, -1, 2, -2].flatMap((by) => [entries[picked + by], this.leafAway(by).entry]);
    return this.detail.preparePictures(near.filter((entry) => entry !== undefined));
  }

  narrate(): Narration {
    return narrateJournal(this.spread());
  }

  private spread(): Spread {
    const { leaves, leaf, detail, search, turnTo, show } = this;
    const { voyage } = this.journey.session;
    return { voyage, leaves, leaf, detail, search, turnTo, show };
  }

  private actOnce(action: Action): void {
    const hadSearch = this.search.isOn;
    this.search.isTyping = action === "find";
    if (action === "show") this.show();
    if (action === "giveUp") this.forfeit("giveUp");
    if (action === "breakSeal" && this.offers(action)) this.forfeit("open");
    if (action !== "close") return;
    if (hadSearch) this.search.clear();
    else this.journey.navigator.pop();
  }

  private forfeit(type: Forfeit): void {
    const { journey, leaves, search } = this;
    const contract = this.leaf.entry?.contract;
    if (!contract) return;
    askToForfeit(journey, contract, type, () => {
      for (const leaf of leaves) leaf.reread(journey.session.voyage, search.text);
    });
  }

  private turn(by: number): void {
    this.turnTo(this.leafAway(by));
  }

  private leafAway(by: number): Leaf {
    const { leaves, leaf } = this;
    return leaves[wrapIndex(leaves.indexOf(leaf) + by, leaves.length)] ?? leaf;
  }

  private readonly turnTo = (leaf: Leaf): void => {
    this.leaf = leaf;
    bookmarks.set(this.journey, leaf.page);
  };

  private readonly show = (): void => {
    const { open, spot } = this.leaf.entry ?? {};
    if (open) open(this.journey.navigator);
    else if (spot) this.showOnMap(spot);
  };

  /** If nothing on this page is found, turns to one where something is. */
  private find(): void {
    for (const leaf of this.leaves) leaf.search(this.search.text);
    if (this.leaf.entry || this.search.text === "") return;
    this.turnTo(this.leaves.find(({ entry }) => entry) ?? this.leaf);
  }
}
