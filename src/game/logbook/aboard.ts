/** What the log takes from a boarding. */
import type { Stack } from "../../world/gear/item.ts";
import type { Cause, CrawlEvent } from "../crawl/events.ts";
import type { Remains } from "../crawl/remains.ts";
import type { Crawl } from "../crawl/state.ts";
import { stacksOn } from "../items/piles.ts";
import { worthOf } from "../items/prices.ts";
import { hasSeen } from "../turns/memory.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { type Blow, KEPT } from "./logbook.ts";

/** The monsters met and the blows taken in one command. */
export function noteTurn({ logbook, day }: Voyage, crawl: Crawl, events: CrawlEvent[]): void {
  for (const event of events) {
    const monster = event.type === "hurt" ? event.cause : "monster" in event && event.monster;
    if (typeof monster === "object" && monster.isSeen) {
      logbook.monsters[monster.kind] ??= { day, wreck: crawl.wreck.name };
    }
    if (event.type !== "hurt") continue;
    const { cause, damageType, roll, guard, dealt } = event;
    const blow = { turn: crawl.turn, from: sourceOf(cause), damageType, roll, guard, dealt };
    logbook.blows = [...logbook.blows, blow].slice(-KEPT.blows);
  }
}

function sourceOf(cause: Cause): Blow["from"] {
  if (typeof cause === "string") return cause;
  return cause.isSeen ? cause.kind : "unseen";
}

/** Call this once the boarding is the last of the voyage's `boardings`. */
export function noteLeaving({ logbook, boardings, boardedId }: Voyage, crawl: Crawl): void {
  const note = logbook.wrecks.find(({ id }) => id === boardedId);
  const left = leftAboard(crawl);
  const boarding = boardings.length - 1;
  if (note) note.visit = { boarding, things: left.length, worth: worthOf(left) };
  logbook.blows = [];
}

/** What is lying where you have looked. */
export function leftAboard({ piles, memory }: Pick<Remains, "piles" | "memory">): Stack[] {
  return stacksOn(piles.filter(({ x, y }) => hasSeen(memory, x, y)));
}
