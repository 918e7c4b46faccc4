/** How a dungeon that was played alone turned out. */

import { MONSTERS } from "../../content/monsters.ts";
import { TILES } from "../../content/tiles.ts";
import { sumOf } from "../../core/numbers.ts";
import { counted, percent, withArticle } from "../../core/words.ts";
import type { CrawlEnd } from "../../game/crawl/events.ts";
import { exploredShare } from "../../game/crawl/explored.ts";
import type { Crawl } from "../../game/crawl/state.ts";
import type { Deck } from "../../world/derelict/deck.ts";
import { itemValue } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { FoundRuin } from "../../world/ruin/ruin.ts";
import type { Text } from "../widgets/column.ts";
import { ruinLine } from "../words/ruins.ts";

const TITLES = { left: "Back in the daylight", abandoned: "Given up", died: "You died" };

export function accountOfRuin(
  source: string,
  found: FoundRuin,
  crawl: Crawl,
  end: CrawlEnd,
): { title: string; text: Text[] } {
  const figures = [
    counted(crawl.turn, "turn"),
    `${counted(crawl.kills, "monster")} killed`,
    `${percent(Math.floor(100 * exploredShare(crawl)) / 100)} seen`,
  ];
  const text = [
    ruinLine(found),
    outcomeOf(found, crawl, end) + secretsOf(found.deck, crawl.wreck.deck),
    `${figures.join(", ")}.`,
    `${source}.`,
  ];
  return { title: TITLES[end.ending], text };
}

function outcomeOf(found: FoundRuin, crawl: Crawl, end: CrawlEnd): string {
  const carried = relicsAmong(crawl.gear.stacks);
  const share = `${carried.length} of ${counted(relicsAmong(found.items).length, "relic")}`;
  if (end.ending === "died") {
    const { cause } = end;
    const killer =
      typeof cause === "object" ? withArticle(MONSTERS[cause.kind].name) : "your wounds";
    return `Killed by ${killer}, with ${share}.`;
  }
  if (end.ending === "abandoned") return "You are hauled out with empty hands.";
  const worth = sumOf(carried, ({ item }) => itemValue(item));
  return `You bring out ${share}${worth > 0 ? `, worth ${counted(worth, "credit")}` : ""}.`;
}

function relicsAmong(stacks: readonly Stack[]): Stack[] {
  return stacks.filter(({ item }) => item.category === "artifact");
}

function secretsOf(before: Deck, after: Deck): string {
  const doorsIn = ({ rows }: Deck) => rows.join("").split(TILES["secret-door"].code).length - 1;
  const missed = doorsIn(after);
  if (missed > 0)
    return ` You missed ${missed === 1 ? "a secret door" : `${missed} secret doors`}.`;
  return doorsIn(before) > 0 ? " It kept no secrets from you." : "";
}
