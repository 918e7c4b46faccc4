/** One dungeon, played with a starting kit and nothing at stake. */

import { Dice, type DiceState } from "../../core/dice.ts";
import { finished } from "../../core/gradual.ts";
import type { Seed } from "../../core/seed.ts";
import { beginCrawl } from "../../game/crawl/begin.ts";
import type { CrawlCommand } from "../../game/crawl/commands.ts";
import type { CrawlEnd, CrawlEvent } from "../../game/crawl/events.ts";
import { play } from "../../game/crawl/play.ts";
import { startingGear } from "../../game/items/gear.ts";
import { changeSort, type Sort } from "../../game/items/sorting.ts";
import { unearth } from "../../game/ruins/unearth.ts";
import type { FoundRuin } from "../../world/ruin/ruin.ts";
import type { Sorter } from "../panels/inventory/sorter.ts";
import type { Choice } from "../panels/menu-panel.ts";
import type { Navigator, Scene } from "../scene.ts";
import { CrawlingScene } from "../scenes/crawl/crawling.ts";
import { CRAWL_KEYS } from "../scenes/crawl/keys.ts";
import { NO_GUIDE, type Outing } from "../turns/view.ts";
import { MessageStrip } from "../widgets/message-strip.ts";
import { say } from "../words/say.ts";
import { accountOfRuin } from "./account.ts";
import { SummaryPanel, showPause } from "./panels.ts";

export interface LoneRuin {
  /** Enough to play it another day: "Dungeon 7 of seed 1312". */
  source: string;
  ruin: FoundRuin;
  dice: DiceState;
  next: (() => LoneRuin) | undefined;
  /** Work ahead for `next`. */
  prepareNext?: (() => Iterable<unknown>) | undefined;
}

/** One of a seed's dungeons, followed by the rest up to number `last`. */
export function seededRuin(seed: Seed, dungeon: number, danger: number, last = Infinity): LoneRuin {
  const hasNext = dungeon < last;
  return {
    source: `Dungeon ${dungeon} of seed ${seed}`,
    ruin: finished(unearth(seed, { dungeon, danger })),
    dice: Dice.at(seed, `play/dungeon/${dungeon}`).state(),
    next: hasNext ? () => seededRuin(seed, dungeon + 1, danger, last) : undefined,
    prepareNext: hasNext ? () => unearth(seed, { dungeon: dungeon + 1, danger }) : undefined,
  };
}

export function playRuinAlone(navigator: Navigator, lone: LoneRuin, leave: () => void): void {
  navigator.push(new LoneRuinScene(navigator, lone, leave));
}

class LoneRuinScene extends CrawlingScene<Outing> implements Scene {
  private readonly order: Sort = { by: "name", isReversed: false };

  constructor(
    navigator: Navigator,
    private readonly lone: LoneRuin,
    private readonly quit: () => void,
  ) {
    const messages = new MessageStrip([]);
    const crawl = beginCrawl(lone.ruin, { gear: startingGear(), lore: {} }, Dice.resume(lone.dice));
    super({ navigator, messages, guide: NO_GUIDE }, crawl);
    messages.add(say`${lone.source}. Find its relics, and bring them back up the stair.`);
  }

  /** Without a character there is no journal, and no sky. */
  get keys() {
    const { journal: _journal, almanac: _almanac, ...keys } = CRAWL_KEYS;
    return keys;
  }

  workAhead(): Iterable<unknown> {
    return this.lone.prepareNext?.() ?? [];
  }

  protected rule(command: CrawlCommand): CrawlEvent[] {
    return play(this.crawl, command);
  }

  protected settle(end: CrawlEnd | undefined): void {
    if (!end) return;
    const { lone } = this;
    const { navigator } = this.journey;
    const { next } = lone;
    const begin = (chosen: LoneRuin) =>
      navigator.replace(new LoneRuinScene(navigator, chosen, this.quit));
    const summary = {
      ...accountOfRuin(lone.source, lone.ruin, this.crawl, end),
      isWon: end.ending === "left",
      leave: this.quit,
      again: () => begin(lone),
      next: next && (() => begin(next())),
    };
    navigator.push(new SummaryPanel(navigator, summary));
  }

  protected sorter(): Sorter {
    return { sort: this.order, resort: (command) => changeSort(this.order, command) };
  }

  protected showMenu(local: Choice[]): void {
    showPause(this.journey.navigator, [`${this.lone.source}.`], local, this.quit);
  }
}
