/** Where there is to go in a wreck, and which way, by what you know and no more. */

import { CellSet } from "../../core/cell-set.ts";
import { isAmong, type Point, pointOf, samePoint } from "../../core/geometry.ts";
import type { CellTest } from "../../core/sight.ts";
import { type Deck, kindAt, tileAt } from "../../world/derelict/deck.ts";
import { itemGrams } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";
import { exitOf } from "../../world/ruin/ruin.ts";
import type { Lying } from "../items/commands.ts";
import { roomFor } from "../items/handling.ts";
import { hasSeen } from "../turns/memory.ts";
import { Routes } from "../turns/routes.ts";
import { type Destination, nearestFirst, reachable } from "../turns/trip.ts";
import { coveredCells, hazardsInSight, knownFixtures } from "./hazards.ts";
import { knownDraughts } from "./secrets.ts";
import type { Crawl, Monster, Survivor } from "./state.ts";
import { monstersInSight } from "./vision.ts";

export type WreckGoal = { at: Point } & (
  | { kind: "airlock" | "log" | "draught" }
  | { kind: "survivor"; survivor: Survivor }
  | { kind: "quarry"; monster: Monster }
  | { kind: "thing"; stack: Stack }
);

const MOST_THINGS = 8;

/** The way out, what you came for, draughts, unread logs and things that would fit in your pack, each nearest first. */
export function destinationsInWreck(crawl: Crawl): Destination<WreckGoal>[] {
  const { wreck, memory, logsRead } = crawl;
  const routes = routesIn(crawl, () => false);
  const measured = (goals: WreckGoal[]) =>
    nearestFirst(reachable(goals, ({ at }) => routes.stepsTo(at)));
  const things = thingsToFetch(crawl);
  const logs = wreck.logs.filter(
    ({ x, y }, index) => hasSeen(memory, x, y) && !logsRead.includes(index),
  );
  return [
    ...measured([{ kind: "airlock", at: exitOf(wreck) }]),
    ...measured([
      ...things.filter(isKeepsake),
      ...survivorsToReach(crawl),
      ...quarriesKnown(crawl),
    ]),
    ...measured(knownDraughts(crawl).map((at) => ({ kind: "draught", at }))),
    ...measured(logs.map((log) => ({ kind: "log", at: pointOf(log) }))),
    ...measured(things.filter((goal) => !isKeepsake(goal))).slice(0, MOST_THINGS),
  ];
}

function isKeepsake(goal: WreckGoal): boolean {
  return goal.kind === "thing" && goal.stack.item.category === "keepsake";
}

/** They keep still, and call out, so you know of any that hide where you have looked. */
export function survivorsToReach({ survivors, memory }: Crawl): WreckGoal[] {
  return survivors
    .filter(({ bearing, x, y }) => bearing === "hiding" && hasSeen(memory, x, y))
    .map((survivor) => ({ kind: "survivor", at: pointOf(survivor), survivor }));
}

/** You can track a quarry over any ground that you have seen. */
export function quarriesKnown({ monsters, memory }: Crawl): WreckGoal[] {
  return monsters
    .filter((monster) => monster.quarry && hasSeen(memory, monster.x, monster.y))
    .map((monster) => ({ kind: "quarry", at: pointOf(monster), monster }));
}

/** A lurker is among them, since you take it for salvage. */
export function thingsToFetch(crawl: Crawl): WreckGoal[] {
  return crawl.lastSeen.piles.flatMap((pile): WreckGoal[] => {
    const stack = pile.stacks.findLast((lying) => isWorthTaking(crawl, lying));
    const isElsewhere = !samePoint(pile, crawl.player);
    return stack && isElsewhere ? [{ kind: "thing", at: pointOf(pile), stack }] : [];
  });
}

export function isWorthTaking({ gear }: Crawl, { item, wasYours }: Lying): boolean {
  return !wasYours && itemGrams(item) <= roomFor(gear, item);
}

/** What a trip makes for: the nearest of some cells and, if it `explores`, of those unseen. */
export interface Aim {
  cells: readonly Point[];
  explores?: boolean;
}

/** Finds the way for one trip. It keeps clear of hazards even once they are out of sight. */
export class Wayfinder {
  private readonly hazards: CellSet;

  constructor(private readonly crawl: Crawl) {
    this.hazards = new CellSet(crawl.wreck.deck);
  }

  /**
   * The cells of the way to the nearest goal. It passes a sentry only if there is no other way,
   * and ends in a monster only if that is the `quarry`.
   */
  toward(aim: Aim, sight: CellSet, quarry?: Point): Point[] | "hazard" | "noWay" {
    const { crawl, hazards } = this;
    for (const { x, y } of hazardsInSight(crawl, sight)) hazards.add(x, y);
    const occupied = new CellSet(crawl.wreck.deck);
    const monsters = [...monstersInSight(crawl, sight), ...knownFixtures(crawl)];
    for (const { x, y } of monsters) occupied.add(x, y);
    const covered = coveredCells(crawl);

    const avoiding = (isShunned: CellTest) => {
      const routes = routesIn(crawl, isShunned);
      if (quarry) return routes.wayToNearest([quarry]);
      const cells = aim.cells.filter(({ x, y }) => !isShunned(x, y));
      const isUnseen: CellTest = (x, y) => !hasSeen(crawl.memory, x, y) && !isShunned(x, y);
      return routes.wayToNearest(cells, aim.explores ? isUnseen : undefined);
    };
    const isBarred: CellTest = (x, y) => hazards.has(x, y) || occupied.has(x, y);
    const way = avoiding((x, y) => isBarred(x, y) || covered.has(x, y)) ?? avoiding(isBarred);
    return way ?? (avoiding(() => false) ? "hazard" : "noWay");
  }
}

/** The way to a cell that you have seen, or to a monster in sight there. */
export function wayInWreck(
  crawl: Crawl,
  cell: Point,
  sight: CellSet,
): Point[] | "hazard" | "noWay" {
  if (!hasSeen(crawl.memory, cell.x, cell.y)) return "noWay";
  const quarry = monstersInSight(crawl, sight).find((monster) => samePoint(monster, cell));
  return new Wayfinder(crawl).toward({ cells: [cell] }, sight, quarry);
}

/**
 * The next cell toward a monster that you know no clear way to, hoping that unseen ground is open
 * and that other monsters will give way. There is none if a hazard bars it.
 */
export function hopefulStep(crawl: Crawl, quarry: Point, sight: CellSet): Point | undefined {
  const { lastSeen, memory, player } = crawl;
  const isOpen: CellTest = (x, y) => !hasSeen(memory, x, y) || isFloor(lastSeen.deck, x, y);
  const [next] = new Routes(lastSeen.deck, player, isOpen).cellsTo(quarry);
  const isHazard = next && isAmong(next, hazardsInSight(crawl, sight));
  return isHazard ? undefined : next;
}

export function stepsToAirlock(crawl: Crawl): number {
  return routesIn(crawl, () => false).stepsTo(exitOf(crawl.wreck));
}

function routesIn({ lastSeen: { deck }, memory, player }: Crawl, isShunned: CellTest): Routes {
  const isOpen: CellTest = (x, y) =>
    hasSeen(memory, x, y) && isFloor(deck, x, y) && !isShunned(x, y);
  return new Routes(deck, player, isOpen);
}

function isFloor(deck: Deck, x: number, y: number): boolean {
  return tileAt(deck, x, y).walkable && kindAt(deck, x, y) !== "airlock";
}
