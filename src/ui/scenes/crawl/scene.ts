import type { Line } from "../../../core/spans.ts";
import type { CrawlCommand } from "../../../game/crawl/commands.ts";
import type { CrawlEnd, CrawlEvent } from "../../../game/crawl/events.ts";
import type { Crawl } from "../../../game/crawl/state.ts";
import { playAboard } from "../../../game/voyage/boarding.ts";
import type { Homecoming } from "../../../game/voyage/homecoming.ts";
import type { Journey } from "../../journey.ts";
import { type Sorter, sorterOf } from "../../panels/inventory/sorter.ts";
import type { Choice } from "../../panels/menu-panel.ts";
import { showPauseMenu } from "../../panels/pause-menu.ts";
import type { Scene } from "../../scene.ts";
import { describeEntry } from "../../words/sought.ts";
import { CrawlingScene } from "./crawling.ts";
import { HomecomingPanel } from "./homecoming.ts";
import { CRAWL_KEYS, type CrawlAction } from "./keys.ts";

/** A crawl that is part of a voyage, and is saved with it. */
export class CrawlScene extends CrawlingScene<Journey> implements Scene<CrawlAction> {
  readonly keys = CRAWL_KEYS;
  private homecoming: Homecoming | undefined;

  constructor(journey: Journey, crawl: Crawl) {
    super(journey, crawl);
    if (crawl.turn === 0) for (const line of describeEntry(crawl)) journey.messages.add(line);
  }

  protected rule(command: CrawlCommand): CrawlEvent[] {
    const { events, homecoming } = playAboard(this.journey.session.voyage, command);
    this.homecoming = homecoming;
    return events;
  }

  protected settle(_end: CrawlEnd | undefined, lines: Line[]): void {
    const { journey, homecoming } = this;
    if (!homecoming) {
      journey.session.touch();
      return;
    }
    journey.session.save({ isFinal: true });
    journey.navigator.push(new HomecomingPanel(journey, homecoming, lines));
  }

  protected sorter(): Sorter {
    return sorterOf(this.journey.session);
  }

  protected showMenu(local: Choice[]): void {
    showPauseMenu(this.journey, local);
  }
}
