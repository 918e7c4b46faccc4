/** The rules of a city: a command goes in, the visit changes, and events come out. No time passes. */

import { POND_GUISES, SHUTTERED_STALL } from "../../content/town/streets/tiles.ts";
import { Dice } from "../../core/dice.ts";
import { distanceBetween, isAmong, type Point, pointOf, samePoint } from "../../core/geometry.ts";
import { interiorOf } from "../../world/town/interior.ts";
import { quarterAt, streetTileAt } from "../../world/town/streets.ts";
import type { Building, TownTile } from "../../world/town/types.ts";
import { weatherOf } from "../../world/town/weather.ts";
import { isWelcomeAtPalace, standingWith } from "../contracts/standing.ts";
import { playWalk, type Walk, type WalkCommand } from "../walk/walk.ts";
import { stepAside, stroll } from "./crowd.ts";
import type { TownCommand, TownEvent } from "./events.ts";
import { doorAt, walkOf } from "./ground.ts";
import { noticeShops } from "./shops.ts";
import { neighbourOf, talkTo, traderBeside } from "./talk.ts";
import { fixtureAt, residentAt, tileIn, type Visit } from "./visit.ts";

/** After `entered` or `left`, the visit is out of date: ask for another. */
export function playTown(visit: Visit, command: TownCommand): TownEvent[] {
  const dice = Dice.resume(visit.stay.dice);
  const events = act(visit, command, dice);
  visit.stay.dice = dice.state();
  return events;
}

function act(visit: Visit, command: TownCommand, dice: Dice): TownEvent[] {
  if (command.type === "leave") return leave(visit);
  if (command.type === "wait") return wait(visit, dice);
  if (command.type !== "talk") return walk(visit, command, dice);
  const fixture = traderBeside(visit);
  if (fixture) return [{ type: "reachedFixture", fixture }];
  const role = neighbourOf(visit);
  return [role ? talkTo(visit, role, dice) : { type: "nobodyNear" }];
}

function wait(visit: Visit, dice: Dice): TownEvent[] {
  if (!visit.interior) moveCrowd(visit, walkOf(visit), dice);
  return [];
}

/** `from` is where you were, if you have just taken a step. */
function moveCrowd(
  { you, stay, outdoors }: Visit,
  { groundAt }: Walk,
  dice: Dice,
  from?: Point,
): void {
  const isOpen = (cell: Point) => groundAt(cell) === "open";
  if (from) stepAside(stay.crowd, you, from, isOpen);
  stroll(stay.crowd, you, isOpen, dice, outdoors.lure);
}

function walk(visit: Visit, command: WalkCommand, dice: Dice): TownEvent[] {
  const { you, interior } = visit;
  const start = pointOf(you);
  const found: TownEvent[] = [];
  const way = walkOf(visit);
  const afterStep = (from: Point) => {
    if (interior) return;
    moveCrowd(visit, way, dice, from);
    found.push(...noticeShops(visit));
  };
  const walked = playWalk({ ...way, afterStep }, command);
  const arrivals = samePoint(start, you) ? [] : arrivalsFrom(visit, start);
  const rest = walked.flatMap((event) =>
    event.type === "bumped" ? bump(visit, event.at, dice) : [event],
  );
  return [...arrivals, ...found, ...rest];
}

/** What is new about where a walk has ended: another quarter, or a shop's counter. */
function arrivalsFrom({ town, interior, you }: Visit, start: Point): TownEvent[] {
  if (!interior) {
    const quarter = quarterAt(town, you);
    return quarter && quarter !== quarterAt(town, start) ? [{ type: "crossedInto", quarter }] : [];
  }
  const isAtCounter = (cell: Point) =>
    interior.counter.some((counter) => distanceBetween(counter, cell) === 1);
  const { building } = interior;
  return isAtCounter(you) && !isAtCounter(start) ? [{ type: "reachedCounter", building }] : [];
}

function bump(visit: Visit, at: Point, dice: Dice): TownEvent[] {
  const { town, interior } = visit;
  const resident = residentAt(visit, at);
  if (resident) return [talkTo(visit, resident.role, dice)];
  const fixture = fixtureAt(visit, at);
  if (fixture) return [{ type: "reachedFixture", fixture }];
  if (interior) {
    if (samePoint(at, interior.entrance)) return leave(visit);
    const isCounter = isAmong(at, interior.counter);
    if (isCounter) return [{ type: "reachedCounter", building: interior.building }];
  } else {
    if (samePoint(at, town.airlock)) return [{ type: "reachedShip" }];
    const building = doorAt(town, at);
    if (building) return [enter(visit, building)];
  }
  return [{ type: "noticed", tile: interior ? tileIn(visit, at) : streetToday(visit, at) }];
}

function streetToday(visit: Visit, { x, y }: Point): TownTile {
  const { town, system, place, day, observance } = visit;
  const tile = streetTileAt(town, x, y);
  if (tile.kind === "stall" && observance?.kind === "fast") return { ...tile, ...SHUTTERED_STALL };
  if (tile.kind !== "pond") return tile;
  const { isFrozen, isDry } = weatherOf(system, place, day);
  return { ...tile, ...(isFrozen && POND_GUISES.frozen), ...(isDry && POND_GUISES.dry) };
}

function enter(visit: Visit, building: Building): TownEvent {
  const { town, you } = visit;
  const { people } = town;
  if (building.isBarred) return { type: "barred", building };
  if (building.kind === "palace" && !isWelcomeAtPalace(visit, people))
    return { type: "turnedAway", people, standing: standingWith(visit, people) };
  Object.assign(you, interiorOf(town, building).threshold, { building: building.id });
  return { type: "entered", building };
}

function leave(visit: Visit): TownEvent[] {
  const { interior, you, stay } = visit;
  if (!interior) return [];
  const { building } = interior;
  Object.assign(you, building.doorstep, { building: null });
  // Whoever was on the doorstep has gone in past you.
  stay.crowd = stay.crowd.filter((person) => !samePoint(person, you));
  return [{ type: "left", building }];
}
