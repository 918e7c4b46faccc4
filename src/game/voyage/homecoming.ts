/** What it means for the voyage when you come back from a wreck or a ruin. */
import { MONSTERS } from "../../content/monsters.ts";
import { withArticle } from "../../core/words.ts";
import { itemName } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";
import { isRuin } from "../../world/ruin/ruin.ts";
import { IN_THE_MED_BAY } from "../aboard/spots.ts";
import type { Cause, CrawlEnd } from "../crawl/events.ts";
import { exploredShare } from "../crawl/explored.ts";
import { HEALTH_PER_NEWCOMER, newcomersTo, remainsOf, woundsOf } from "../crawl/remains.ts";
import type { Crawl, Fate, Purpose } from "../crawl/state.ts";
import type { CrawlSite } from "../errands/deeds.ts";
import { hear, type Tiding } from "../errands/errands.ts";
import { recover } from "../flight/arrival.ts";
import type { Gear } from "../items/gear.ts";
import { loseCarried } from "../items/loss.ts";
import { isStripped } from "../items/piles.ts";
import { noteLeaving } from "../logbook/aboard.ts";
import type { Blow } from "../logbook/logbook.ts";
import { writeUp } from "../logbook/write-up.ts";
import { leaveRuin } from "../ruins/here.ts";
import { dropKeepsakes } from "./left-behind.ts";
import { surroundingsOf } from "./surroundings.ts";
import type { Boarding, Voyage } from "./voyage.ts";
import { knownWreck } from "./wrecks.ts";

/** The trip to a tipped-off wreck takes this long, and so does the trip back. */
export const TIP_OFF_DAYS = 2;
/** Back from a wreck alongside or a ruin, you sleep this long, and as long again for each wound. */
const REST_DAYS = 0.5;
/** How much longer it is before you come to, by how you left. */
const DAYS_LOST = { abandoned: 2, died: 6 };

/** A boarding, or the like in a ruin. */
type Visit = Omit<Boarding, "people" | "hull">;

/** How a crawl turned out. */
export interface Homecoming {
  boarding: Visit;
  from: "tip-off" | CrawlSite["type"];
  /** From leaving to being fit, and back where you set out. */
  days: number;
  /** The health that you have slept off, and how many monsters will have come in meanwhile. */
  wounds: number;
  newcomers: number;
  gained: Stack[];
  lost: Stack[];
  /** The keepsakes that lie where you fell. They aren't among the `lost`. */
  dropped: Stack[];
  /** The quarries and survivors. One without a fate is still there. */
  sought: (Purpose & { fate: Fate | undefined })[];
  /** The last few that you took, oldest first. */
  blows: Blow[];
  tidings: Tiding[];
}

export function comeHome(voyage: Voyage, crawl: Crawl, end: CrawlEnd): Homecoming {
  const since = voyage.day;
  const site = siteOf(voyage, crawl);
  const boarding = visitOf(crawl, end, since);
  const haul = unpack(voyage, crawl, end, site !== null);
  const wounds = woundsOf(crawl);
  const days = daysAfter(end, wounds, site);
  const { blows } = voyage.logbook;
  if (end.ending !== "left") voyage.whereabouts.post = { at: "aboard", ...IN_THE_MED_BAY };
  voyage.lore = crawl.lore;
  voyage.day += days;
  voyage.workings = recover(voyage.flight, surroundingsOf(voyage).locale, voyage.workings);
  keepRecord(voyage, crawl, boarding);
  voyage.crawl = null;
  voyage.boardedId = null;
  writeUp(voyage);

  const fates = Object.fromEntries(crawl.fates.map(({ tag, fate }) => [tag, fate]));
  const sought = crawl.purposes
    .filter(({ type }) => type !== "keepsake")
    .map((purpose) => ({ ...purpose, fate: fates[purpose.tag] }));
  const newcomers = site ? newcomersTo(remainsOf(crawl)) : 0;
  const tidings = hear(voyage, { type: "cameBack", since, site, ending: end.ending, fates });
  const from = site?.type ?? "tip-off";
  return { boarding, from, days, wounds, newcomers, ...haul, sought, blows, tidings };
}

function siteOf({ boardedId, whereabouts }: Voyage, { wreck }: Crawl): CrawlSite | null {
  if (isRuin(wreck)) return { type: "ruin", system: whereabouts.system, place: whereabouts.place };
  return boardedId === null ? null : { type: "wreck", id: boardedId };
}

/** The trip home from a tip-off is rest enough. */
function daysAfter({ ending }: CrawlEnd, wounds: number, site: CrawlSite | null): number {
  const homeward = site ? REST_DAYS : TIP_OFF_DAYS;
  if (ending !== "left") return homeward + DAYS_LOST[ending];
  return homeward + (site ? REST_DAYS * Math.floor(wounds / HEALTH_PER_NEWCOMER) : 0);
}

/** Makes what you came out with the voyage's gear. `canGoBack` for what you fell with. */
function unpack(
  voyage: Voyage,
  crawl: Crawl,
  { ending }: CrawlEnd,
  canGoBack: boolean,
): Pick<Homecoming, "gained" | "lost" | "dropped"> {
  const gear = structuredClone(crawl.gear);
  const gained = ending === "left" ? gainedSince(voyage.gear, gear) : [];
  const gone = ending === "left" ? [] : loseCarried(gear, voyage.lockers);
  const dropped = canGoBack ? dropKeepsakes(crawl, gone) : [];
  for (const { item } of gear.stacks) {
    if (item.category === "weapon") item.spent = 0;
  }
  voyage.gear = gear;
  return { gained, dropped, lost: gone.filter((stack) => !dropped.includes(stack)) };
}

function keepRecord(voyage: Voyage, crawl: Crawl, visit: Visit): void {
  const { wreck } = crawl;
  if (isRuin(wreck)) leaveRuin(voyage, crawl);
  else voyage.boardings.push({ ...visit, people: wreck.people, hull: wreck.hull });
  const known = voyage.boardedId === null ? undefined : knownWreck(voyage, voyage.boardedId);
  if (known) known.remains = remainsOf(crawl);
  noteLeaving(voyage, crawl);
}

function visitOf(crawl: Crawl, end: CrawlEnd, day: number): Visit {
  const { name, danger } = crawl.wreck;
  // Rounded down to a whole percent, as it is shown aboard.
  const explored = Math.floor(100 * exploredShare(crawl)) / 100;
  const visit = { name, danger, day, kills: crawl.kills, explored };
  if (end.ending === "died") return { ...visit, ending: "died", killer: killerOf(end.cause) };
  const isBare = isStripped(crawl.piles);
  return { ...visit, ending: end.ending === "left" && isBare ? "stripped" : end.ending };
}

function killerOf(cause: Cause): string {
  if (typeof cause === "object") return cause.name ?? withArticle(MONSTERS[cause.kind].name);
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
