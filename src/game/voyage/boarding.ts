/** Going aboard a wreck, and what it means for the voyage when you come back. */
import { MONSTERS } from "../../content/monsters.ts";
import { Dice } from "../../core/dice.ts";
import { withArticle } from "../../core/words.ts";
import { tipOffDerelict } from "../../world/derelict/generate.ts";
import { itemName } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";
import { beginCrawl } from "../crawl/begin.ts";
import type { CrawlCommand } from "../crawl/commands.ts";
import type { Cause, CrawlEnd, CrawlEvent } from "../crawl/events.ts";
import { play } from "../crawl/play.ts";
import type { Crawl } from "../crawl/state.ts";
import { exploredShare } from "../crawl/vision.ts";
import type { Gear } from "../items/gear.ts";
import { loseCarried } from "../items/loss.ts";
import type { Boarding, Voyage } from "./voyage.ts";

/** The trip to a tipped-off wreck takes this long, and so does the trip back. */
export const TIP_OFF_DAYS = 2;
/** How much longer it is before you come to, by how you left. */
const DAYS_LOST = { left: 0, abandoned: 2, died: 6 };

/** How a boarding turned out. */
export interface Homecoming {
  boarding: Boarding;
  /** From leaving the wreck to being back where you set out. */
  days: number;
  gained: Stack[];
  lost: Stack[];
}

/** Sets out for the next wreck that you have been told of, and boards it. */
export function followTipOff(voyage: Voyage): Crawl {
  if (voyage.crawl) throw new Error("already aboard a wreck");
  voyage.tipOffs++;
  voyage.day += TIP_OFF_DAYS;
  const derelict = tipOffDerelict(voyage.seed, voyage.tipOffs);
  voyage.crawl = beginCrawl(
    derelict,
    voyage,
    Dice.at(voyage.seed, `play/tip-off/${voyage.tipOffs}`),
  );
  return voyage.crawl;
}

/** Plays a command aboard the wreck. If that ends the crawl, you are home when it returns. */
export function playAboard(
  voyage: Voyage,
  command: CrawlCommand,
): { events: CrawlEvent[]; homecoming?: Homecoming } {
  const { crawl } = voyage;
  if (!crawl) throw new Error("not aboard a wreck");
  const events = play(crawl, command);
  const end = events.find((event) => event.type === "ended");
  return { events, homecoming: end && comeHome(voyage, crawl, end) };
}

function comeHome(voyage: Voyage, crawl: Crawl, end: CrawlEnd): Homecoming {
  const boarding = boardingOf(crawl, end, voyage.day);
  const gear = structuredClone(crawl.gear);
  const gained = end.ending === "left" ? gainedSince(voyage.gear, gear) : [];
  const lost = end.ending === "left" ? [] : loseCarried(gear, voyage.lockers);
  for (const { item } of gear.stacks) {
    if (item.category === "weapon") item.spent = 0;
  }
  const days = TIP_OFF_DAYS + DAYS_LOST[end.ending];
  voyage.gear = gear;
  voyage.lore = crawl.lore;
  voyage.day += days;
  voyage.boardings.push(boarding);
  voyage.crawl = null;
  return { boarding, days, gained, lost };
}

function boardingOf(crawl: Crawl, end: CrawlEnd, day: number): Boarding {
  const { name, people, hull, danger } = crawl.wreck;
  const visit = {
    name,
    people,
    hull,
    danger,
    day,
    kills: crawl.kills,
    explored: exploredShare(crawl),
  };
  if (end.ending === "died") return { ...visit, ending: "died", killer: killerOf(end.cause) };
  const isBare = crawl.piles.every((pile) => pile.stacks.every((stack) => stack.wasYours));
  return { ...visit, ending: end.ending === "left" && isBare ? "stripped" : end.ending };
}

function killerOf(cause: Cause): string {
  if (typeof cause === "object") return withArticle(MONSTERS[cause.kind].name);
  return { blast: "an exploding fuel drum", flames: "fire", bleeding: "loss of blood" }[cause];
}

/** What you have now beyond what you brought. Using a thing doesn't make it another. */
function gainedSince(before: Gear, now: Gear): Stack[] {
  const gained = now.stacks.map(({ item, count }) => ({ item, count }));
  for (const { item, count } of before.stacks) {
    const same = gained.find((stack) => stack.count > 0 && itemName(stack.item) === itemName(item));
    if (same) same.count -= count;
  }
  return gained.filter((stack) => stack.count > 0);
}
