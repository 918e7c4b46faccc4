/** Exploring a wreck, and going to places in it. The way is found afresh before every step. */

import { MONSTERS } from "../../content/monsters.ts";
import type { CellSet } from "../../core/cell-set.ts";
import { isAmong, type Point, samePoint, stepToward } from "../../core/geometry.ts";
import { exitOf, isRuin } from "../../world/ruin/ruin.ts";
import { hasSeen } from "../turns/memory.ts";
import type { Halt, Trip } from "../turns/trip.ts";
import { ARRIVED, INTERRUPTED, NO_WAY } from "../turns/trip.ts";
import type { CrawlCommand } from "./commands.ts";
import { isWorthTaking, quarriesKnown, survivorsToReach, thingsToFetch } from "./destinations.ts";
import type { CrawlEvent } from "./events.ts";
import { coveredCells, menaceInSight } from "./hazards.ts";
import { isNoticed } from "./noticing.ts";
import { knownDraughts } from "./secrets.ts";
import type { Crawl } from "./state.ts";
import { canTouch } from "./terrain.ts";
import { holdingsIn } from "./using.ts";
import { lookAround, monstersInSight } from "./vision.ts";
import { type Goals, hopefulStep, Wayfinder, wayInWreck } from "./wayfinding.ts";

type CrawlTrip = Trip<CrawlCommand, CrawlEvent>;

/** What comes of walking about, and is no reason to stop. */
const ROUTINE: readonly CrawlEvent["type"][] = [
  "took",
  "itemRefused",
  "underfoot",
  "draughtFelt",
  "survivorSpoke",
];

/**
 * Goes to whatever is nearest of unseen ground, survivors and things that fit. When there is none it
 * searches at a draught, or else tracks down a quarry.
 */
export function* explore(crawl: Crawl): CrawlTrip {
  const goals = () => ({
    cells: [...thingsToFetch(crawl), ...survivorsToReach(crawl)].map(({ at }) => at),
    explores: true,
  });
  const threat = threatIn(crawl);
  if (threat) return threat;
  yield* takeWhatFits(crawl);
  const halt = yield* makeFor(crawl, goals);
  if (halt.reason !== "noWay") return halt;
  const searched = yield* searchAt(crawl, knownDraughts(crawl));
  if (searched.reason !== "noWay") return searched;
  const tracked = yield* track(crawl);
  return tracked.reason === "noWay" ? { reason: "explored" } : tracked;
}

/** Goes to the nearest of some draughts, and searches until its door is found. */
export function* searchAt(crawl: Crawl, draughts: readonly Point[]): CrawlTrip {
  const isHere = (cell: Point) => samePoint(cell, crawl.player);
  const halt = yield* makeFor(crawl, () =>
    draughts.some(isHere) ? undefined : { cells: draughts },
  );
  if (halt.reason !== "arrived") return halt;
  while (knownDraughts(crawl).some(isHere)) {
    const threat = threatIn(crawl);
    if (threat) return threat;
    const events = yield { type: "search" };
    const news = events.filter(({ type }) => type !== "searched");
    if (isEventful(crawl, news, crawl.player)) return INTERRUPTED;
  }
  return halt;
}

/** Walks toward the nearest quarry until it is in sight, and then closes with it. */
export function* track(crawl: Crawl): CrawlTrip {
  const quarries = () => quarriesKnown(crawl).map(({ at }) => at);
  const inSight = () => monstersInSight(crawl, lookAround(crawl)).find(({ quarry }) => quarry);
  const seen = inSight();
  if (seen) return yield* closeWith(crawl, seen, lookAround(crawl));
  return yield* makeFor(crawl, () => (inSight() ? undefined : { cells: quarries() }));
}

/** Walks on to, or into, a cell that you have seen. Leaving is for you to do, so it stops short. */
export function* goInWreck(crawl: Crawl, cell: Point): CrawlTrip {
  if (!hasSeen(crawl.memory, cell.x, cell.y)) return NO_WAY;
  return yield* makeFor(crawl, () =>
    samePoint(crawl.player, cell) ? undefined : { cells: [cell] },
  );
}

/** Like `goInWreck`; but toward a monster, or with a threat in sight, it takes only one turn. */
export function* headFor(crawl: Crawl, cell: Point): CrawlTrip {
  const sight = lookAround(crawl);
  if (isAmong(cell, monstersInSight(crawl, sight))) return yield* closeWith(crawl, cell, sight);
  const menace = menaceInSight(crawl, sight);
  const isBeside = canTouch(crawl, crawl.player, cell);
  if (!isBeside && !menace) return yield* goInWreck(crawl, cell);

  // A cell beside you is your own choice, as it would be by key, however dangerous.
  const way = isBeside ? [cell] : wayInWreck(crawl, cell, sight);
  if (typeof way === "string") return { reason: way };
  const [next] = way;
  if (!next) return ARRIVED;
  if (samePoint(next, exitOf(crawl.wreck))) return besideExit(crawl);
  const events = yield { type: "step", step: stepToward(crawl.player, next) };
  if (isBeside || !menace || isEventful(crawl, events, next)) return INTERRUPTED;
  return { reason: "wary", name: MONSTERS[menace.kind].name };
}

/** One blow, or one step nearer. */
function* closeWith(crawl: Crawl, monster: Point, sight: CellSet): CrawlTrip {
  const way = canTouch(crawl, crawl.player, monster)
    ? [monster]
    : wayInWreck(crawl, monster, sight);
  const next = typeof way === "string" ? hopefulStep(crawl, monster, sight) : way[0];
  if (!next) return { reason: way === "hazard" ? way : "noWay" };
  yield { type: "step", step: stepToward(crawl.player, next) };
  return INTERRUPTED;
}

/** `goalsNow` gives nothing once you have arrived. */
function* makeFor(crawl: Crawl, goalsNow: () => Goals | undefined): CrawlTrip {
  const wayfinder = new Wayfinder(crawl);
  for (let goals = goalsNow(); goals; goals = goalsNow()) {
    const threat = threatIn(crawl);
    if (threat) return threat;
    const way = wayfinder.toward(goals, lookAround(crawl));
    if (typeof way === "string") return { reason: way };
    const [next] = way;
    if (!next) break;
    const step = stepToward(crawl.player, next);
    if (samePoint(next, exitOf(crawl.wreck))) return besideExit(crawl);
    if (coveredCells(crawl).has(next.x, next.y)) return { reason: "covered", step };
    const events = yield { type: "step", step };
    if (isEventful(crawl, events, next)) return INTERRUPTED;
  }
  return ARRIVED;
}

/** What you stand on was too heavy when you came, but you may have made room since. */
function* takeWhatFits(crawl: Crawl): Generator<CrawlCommand, void, readonly CrawlEvent[]> {
  for (const lying of [...holdingsIn(crawl).floor]) {
    const index = holdingsIn(crawl).floor.indexOf(lying);
    if (isWorthTaking(crawl, lying)) yield { type: "take", index, count: lying.count };
  }
}

function besideExit({ wreck }: Crawl): Halt {
  if (!isRuin(wreck)) return { reason: "besideExit" };
  return { reason: "sight", name: "foot of the stair" };
}

function threatIn(crawl: Crawl): Halt | undefined {
  const menace = menaceInSight(crawl, lookAround(crawl));
  return menace && { reason: "threat", name: MONSTERS[menace.kind].name };
}

function isEventful(crawl: Crawl, events: readonly CrawlEvent[], steppedAt: Point): boolean {
  const sight = lookAround(crawl);
  const isRoutine = (event: CrawlEvent) =>
    ROUTINE.includes(event.type) || (event.type === "doorOpened" && samePoint(event.at, steppedAt));
  return events.some((event) => !isRoutine(event) && isNoticed(event, sight));
}
