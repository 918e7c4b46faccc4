/** The rules of a city: a command goes in, the visit changes, and events come out. No time passes. */

import { LANDMARKS } from "../../content/town/buildings.ts";
import { POND_GUISES, SHUTTERED_STALL } from "../../content/town/streets/tiles.ts";
import { Dice } from "../../core/dice.ts";
import { distanceBetween, isAmong, type Point, pointOf, samePoint } from "../../core/geometry.ts";
import { isNameIn } from "../../core/tables.ts";
import { interiorOf } from "../../world/town/interior.ts";
import { buildingAt, quarterAt, streetTileAt } from "../../world/town/streets.ts";
import type { Building, Town, TownTile } from "../../world/town/types.ts";
import { weatherOf } from "../../world/town/weather.ts";
import { isWelcomeAtPalace, standingWith } from "../contracts/standing.ts";
import type { Ground } from "../turns/running.ts";
import { playWalk, type Walk, type WalkCommand } from "../walk/walk.ts";
import { stepAside, stroll } from "./crowd.ts";
import type { TownCommand, TownEvent } from "./events.ts";
import { type Street, streetRunner } from "./running.ts";
import { noticeShops } from "./shops.ts";
import { neighbourOf, talkTo, traderBeside } from "./talk.ts";
import { fixtureAt, fixturesOf, residentAt, residentsOf, tileIn, type Visit } from "./visit.ts";

/** After `entered` or `left`, the visit is out of date: ask for another. */
export function playTown(visit: Visit, command: TownCommand): TownEvent[] {
  const dice = Dice.resume(visit.stay.dice);
  const events = act(visit, command, dice);
  visit.stay.dice = dice.state();
  return events;
}

/** The visit as somewhere to walk and put things down. */
export function walkOf(visit: Visit): Walk {
  const { you, floor, gear } = visit;
  const street = streetOf(visit);
  const runner = visit.interior ? undefined : streetRunner(street);
  return { you, place: floor, gear, groundAt: street.groundAt, runner };
}

function streetOf(visit: Visit): Street {
  const { town } = visit;
  const isOccupied = occupancyOf(visit);
  return {
    groundAt: (cell) => groundAt(visit, cell, isOccupied),
    isSomeoneAt: isOccupied,
    isNotable(cell) {
      const building = doorAt(town, cell);
      return building ? isNameIn(LANDMARKS, building.kind) : samePoint(cell, town.airlock);
    },
  };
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
  const { you, stay, interior } = visit;
  const street = streetOf(visit);
  const isOpen = (cell: Point) => street.groundAt(cell) === "open";
  if (!interior) stroll(stay.crowd, you, isOpen, dice, visit.outdoors.lure);
  return [];
}

function walk(visit: Visit, command: WalkCommand, dice: Dice): TownEvent[] {
  const { you, stay, interior } = visit;
  const start = pointOf(you);
  const found: TownEvent[] = [];
  const way = walkOf(visit);
  const afterStep = (from: Point) => {
    if (interior) return;
    const isOpen = (cell: Point) => way.groundAt(cell) === "open";
    stepAside(stay.crowd, you, from, isOpen);
    stroll(stay.crowd, you, isOpen, dice, visit.outdoors.lure);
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

function groundAt(visit: Visit, cell: Point, isOccupied: Street["isSomeoneAt"]): Ground {
  const { ground } = tileIn(visit, cell);
  if (ground === "wall") return ground;
  if (isExit(visit, cell, ground)) return "exit";
  return isOccupied(cell) ? "obstacle" : ground;
}

/** Whether a resident or a fixture is in a cell. A route asks about every cell of the city. */
function occupancyOf(visit: Visit): Street["isSomeoneAt"] {
  const { width } = (visit.interior ?? visit.town).map;
  const standing = [...residentsOf(visit), ...fixturesOf(visit)];
  const taken = new Set(standing.map(({ x, y }) => y * width + x));
  return ({ x, y }) => x >= 0 && x < width && taken.has(y * width + x);
}

function isExit({ town, interior }: Visit, cell: Point, ground: Ground): boolean {
  if (interior) return samePoint(cell, interior.entrance);
  return samePoint(cell, town.airlock) || (ground === "door" && doorAt(town, cell) !== undefined);
}

function doorAt(town: Town, cell: Point): Building | undefined {
  const building = buildingAt(town, cell);
  return building && samePoint(building.door, cell) ? building : undefined;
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
