/** Finding a way through a wreck, by what you know and no more. */

import { CellSet } from "../../core/cell-set.ts";
import { isAmong, type Point, samePoint } from "../../core/geometry.ts";
import type { CellTest } from "../../core/sight.ts";
import { type Deck, kindAt, tileAt } from "../../world/derelict/deck.ts";
import { exitOf } from "../../world/ruin/ruin.ts";
import { hasSeen } from "../turns/memory.ts";
import { Routes } from "../turns/routes.ts";
import { coveredCells, hazardsInSight, knownFixtures } from "./hazards.ts";
import type { Crawl } from "./state.ts";
import { monstersInSight } from "./vision.ts";

/** What a trip makes for: the nearest of some cells and, if it `explores`, of those unseen. */
export interface Goals {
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
  toward(goals: Goals, sight: CellSet, quarry?: Point): Point[] | "hazard" | "noWay" {
    const { crawl, hazards } = this;
    for (const { x, y } of hazardsInSight(crawl, sight)) hazards.add(x, y);
    const occupied = new CellSet(crawl.wreck.deck);
    const monsters = [...monstersInSight(crawl, sight), ...knownFixtures(crawl)];
    for (const { x, y } of monsters) occupied.add(x, y);
    const covered = coveredCells(crawl);

    const avoiding = (isShunned: CellTest) => {
      const routes = routesIn(crawl, isShunned);
      if (quarry) return routes.wayToNearest([quarry]);
      const cells = goals.cells.filter(({ x, y }) => !isShunned(x, y));
      const isUnseen: CellTest = (x, y) => !hasSeen(crawl.memory, x, y) && !isShunned(x, y);
      return routes.wayToNearest(cells, goals.explores ? isUnseen : undefined);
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
  return routesIn(crawl).stepsTo(exitOf(crawl.wreck));
}

/** Over the floor as you last saw it. */
export function routesIn(
  { lastSeen: { deck }, memory, player }: Crawl,
  isShunned: CellTest = () => false,
): Routes {
  const isOpen: CellTest = (x, y) =>
    hasSeen(memory, x, y) && isFloor(deck, x, y) && !isShunned(x, y);
  return new Routes(deck, player, isOpen);
}

function isFloor(deck: Deck, x: number, y: number): boolean {
  return tileAt(deck, x, y).walkable && kindAt(deck, x, y) !== "airlock";
}
