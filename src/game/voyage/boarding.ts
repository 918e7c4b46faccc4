/** Going aboard a wreck or down a ruin, and playing there. */
import { Dice } from "../../core/dice.ts";
import type { Contents, Wreck } from "../../world/derelict/derelict.ts";
import { tipOffDerelict } from "../../world/derelict/generate.ts";
import type { WreckOrRuin } from "../../world/ruin/ruin.ts";
import { birthSignOf } from "../../world/sky/birth.ts";
import { derelictOf } from "../../world/space/beacon-wreck.ts";
import type { Beacon } from "../../world/space/types.ts";
import { type Boarder, beginCrawl } from "../crawl/begin.ts";
import type { CrawlCommand } from "../crawl/commands.ts";
import type { CrawlEvent } from "../crawl/events.ts";
import { plant } from "../crawl/planting.ts";
import { play } from "../crawl/play.ts";
import { type Remains, reboard, remainsOf } from "../crawl/remains.ts";
import type { Crawl } from "../crawl/state.ts";
import type { CrawlSite } from "../errands/deeds.ts";
import { plantsIn } from "../errands/errands.ts";
import { halt } from "../flight/arrival.ts";
import { noteTurn } from "../logbook/aboard.ts";
import { omenFor } from "../sky/omens.ts";
import type { VoyageEvent } from "./commands.ts";
import { comeHome, type Homecoming, TIP_OFF_DAYS } from "./homecoming.ts";
import type { Voyage } from "./voyage.ts";
import { knownWreck } from "./wrecks.ts";

/** Sets out for the next wreck that you have been told of, and boards it. */
export function followTipOff(voyage: Voyage): Crawl & { wreck: Wreck } {
  if (voyage.crawl) throw new Error("already aboard a wreck");
  halt(voyage.flight);
  voyage.tipOffs++;
  voyage.day += TIP_OFF_DAYS;
  const derelict = tipOffDerelict(voyage.seed, voyage.tipOffs);
  const dice = Dice.at(voyage.seed, `play/tip-off/${voyage.tipOffs}`);
  voyage.crawl = beginCrawl(derelict, boarderOf(voyage), dice);
  return voyage.crawl as Crawl & { wreck: Wreck };
}

/** Boards the wreck alongside: as you left it, if you have been aboard before. */
export function boardWreck(voyage: Voyage, beacon: Beacon): VoyageEvent {
  const { seed, whereabouts } = voyage;
  const { id, lastDay } = beacon;
  const known = knownWreck(voyage, id);
  halt(voyage.flight);
  const source = known?.remains ?? derelictOf(seed, beacon);
  const crawl = goInto(voyage, { type: "wreck", id }, source, Dice.at(seed, `play/wreck/${id}`));
  const omen = omenFor(voyage, beacon.place);
  crawl.omen = omen ? { mood: omen.mood, name: omen.name } : null;
  voyage.boardedId = id;
  if (!known)
    voyage.wrecks.push({ id, system: whereabouts.system, lastDay, remains: remainsOf(crawl) });
  return { type: "boarded", beacon, isReturn: known !== undefined };
}

/** Begins a crawl, with whatever your errands put there. Remains have their own dice. */
export function goInto(
  voyage: Voyage,
  site: CrawlSite,
  source: Remains | (WreckOrRuin & Contents),
  dice: Dice,
): Crawl {
  const boarder = boarderOf(voyage);
  const crawl = "wreck" in source ? reboard(source, boarder) : beginCrawl(source, boarder, dice);
  plant(crawl, plantsIn(voyage, site));
  voyage.crawl = crawl;
  return crawl;
}

function boarderOf({ seed, captain, gear, lore }: Voyage): Boarder {
  return { gear, lore, boons: birthSignOf(seed, captain).boons };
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
