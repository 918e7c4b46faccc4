/** Going aboard a wreck, and what it means for the voyage when you come back. */
import { MONSTERS } from "../../content/monsters.ts";
import { Dice } from "../../core/dice.ts";
import { withArticle } from "../../core/words.ts";
import { tipOffDerelict } from "../../world/derelict/generate.ts";
import { itemName } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";
import { derelictOf } from "../../world/space/beacons.ts";
import type { Beacon } from "../../world/space/types.ts";
import { IN_THE_MED_BAY } from "../aboard/spots.ts";
import { beginCrawl } from "../crawl/begin.ts";
import type { CrawlCommand } from "../crawl/commands.ts";
import type { Cause, CrawlEnd, CrawlEvent } from "../crawl/events.ts";
import { play } from "../crawl/play.ts";
import { reboard, remainsOf } from "../crawl/remains.ts";
import type { Crawl } from "../crawl/state.ts";
import { exploredShare } from "../crawl/vision.ts";
import { halt, recover } from "../flight/arrival.ts";
import type { Gear } from "../items/gear.ts";
import { loseCarried } from "../items/loss.ts";
import { noteLeaving, noteTurn } from "../logbook/aboard.ts";
import type { Blow } from "../logbook/logbook.ts";
import { writeUp } from "../logbook/write-up.ts";
import type { VoyageEvent } from "./commands.ts";
import { surroundingsOf } from "./surroundings.ts";
import type { Boarding, Voyage } from "./voyage.ts";
import { isStripped, knownWreck } from "./wrecks.ts";

/** The trip to a tipped-off wreck takes this long, and so does the trip back. */
export const TIP_OFF_DAYS = 2;
/** Back from a wreck alongside, you sleep before you do anything else. */
const REST_DAYS = 0.5;
/** How much longer it is before you come to, by how you left. */
const DAYS_LOST = { left: 0, abandoned: 2, died: 6 };

/** How a boarding turned out. */
export interface Homecoming {
  boarding: Boarding;
  wasTipOff: boolean;
  /** From leaving the wreck to being fit, and back where you set out. */
  days: number;
  gained: Stack[];
  lost: Stack[];
  /** The last few that you took, oldest first. */
  blows: Blow[];
}

/** Sets out for the next wreck that you have been told of, and boards it. */
export function followTipOff(voyage: Voyage): Crawl {
  if (voyage.crawl) throw new Error("already aboard a wreck");
  halt(voyage.flight);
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

/** Boards the wreck alongside: as you left it, if you have been aboard before. */
export function boardWreck(voyage: Voyage, beacon: Beacon): VoyageEvent {
  const { seed, whereabouts } = voyage;
  const { id, lastDay } = beacon;
  const known = knownWreck(voyage, id);
  halt(voyage.flight);
  voyage.crawl = known?.remains
    ? reboard(known.remains, voyage)
    : beginCrawl(derelictOf(seed, beacon), voyage, Dice.at(seed, `play/wreck/${id}`));
  voyage.boardedId = id;
  if (!known)
    voyage.wrecks.push({
      id,
      system: whereabouts.system,
      lastDay,
      remains: remainsOf(voyage.crawl),
    });
  return { type: "boarded", beacon, isReturn: known !== undefined };
}

/** Plays a command aboard the wreck. If that ends the crawl, you are home when it returns. */
export function playAboard(
  voyage: Voyage,
  command: CrawlCommand,
): { events: CrawlEvent[]; homecoming?: Homecoming } {
  const { crawl } = voyage;
  if (!crawl) throw new Error("not aboard a wreck");
  const events = play(crawl, command);
  noteTurn(voyage, crawl, events);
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
  const known = voyage.boardedId === null ? undefined : knownWreck(voyage, voyage.boardedId);
  if (known) known.remains = remainsOf(crawl);
  if (end.ending !== "left") voyage.whereabouts.post = { at: "aboard", ...IN_THE_MED_BAY };
  const days = (known ? REST_DAYS : TIP_OFF_DAYS) + DAYS_LOST[end.ending];
  voyage.gear = gear;
  voyage.lore = crawl.lore;
  voyage.day += days;
  voyage.workings = recover(voyage.flight, surroundingsOf(voyage).locale, voyage.workings);
  voyage.boardings.push(boarding);
  const { blows } = voyage.logbook;
  noteLeaving(voyage, crawl);
  voyage.crawl = null;
  voyage.boardedId = null;
  writeUp(voyage);
  return { boarding, wasTipOff: !known, days, gained, lost, blows };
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
  const isBare = isStripped(crawl.piles);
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
