import type { CellSet } from "../../core/cell-set.ts";
import type { CrawlEvent, Deed } from "./events.ts";

/** What you know that a monster has done even when you can't see it. */
export const AUDIBLE_DEEDS: readonly Deed[] = ["wakes", "howls", "misses"];

/** Whether you could know of an event, by sight or by sound. */
export function isNoticed(event: CrawlEvent, sight: CellSet): boolean {
  switch (event.type) {
    case "doorOpened":
      return sight.has(event.at.x, event.at.y);
    case "ignited":
      return event.isSeen;
    case "did":
      return event.monster.isSeen || AUDIBLE_DEEDS.includes(event.deed);
    case "hit":
      return event.monster.isSeen || event.isYours;
    case "affected":
    case "suffered":
      return event.monster?.isSeen ?? true;
    default:
      return true;
  }
}
