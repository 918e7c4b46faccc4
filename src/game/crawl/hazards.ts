/** The dangers aboard a wreck that you know of. */

import { MONSTERS } from "../../content/monsters.ts";
import { CellSet } from "../../core/cell-set.ts";
import { Dice } from "../../core/dice.ts";
import { cellsBeside, FOUR_WAYS, isAmong, type Point } from "../../core/geometry.ts";
import { castSight } from "../../core/sight.ts";
import { tileAt } from "../../world/derelict/deck.ts";
import { cellsBetween } from "../turns/flight-path.ts";
import { hasSeen } from "../turns/memory.ts";
import { chargeLane } from "./minds/fighters.ts";
import { Hunt } from "./minds/hunt.ts";
import type { Crawl, Monster } from "./state.ts";
import { isDisguised, standing } from "./terrain.ts";
import { isWithinLamp, LAMP_RADIUS, monstersInSight } from "./vision.ts";
import { sleepsOn } from "./waking.ts";

/** The cells that a monster has given warning it will strike next turn. */
export function threatOf(crawl: Crawl, monster: Monster): Point[] {
  if (!monster.windUp) return [];
  const { mind } = MONSTERS[monster.kind];
  if (mind === "charger") return chargeLane(crawl, monster);
  const around = mind === "bomber" ? cellsBeside(monster) : [];
  return around.filter(({ x, y }) => tileAt(crawl.wreck.deck, x, y).walkable);
}

/** The nearest monster in sight that could shoot you, or get to you and hurt you. */
export function menaceInSight(crawl: Crawl, sight: CellSet): Monster | undefined {
  const hunt = new Hunt({ crawl, dice: Dice.resume(crawl.dice), events: [], sight });
  return monstersInSight(crawl, sight).find((monster) => {
    const { attack, mind, pace } = MONSTERS[monster.kind];
    if ((!attack && mind !== "bomber") || sleepsOn(crawl, monster)) return false;
    if (isAmong(crawl.player, fieldOfFire(crawl, monster))) return true;
    return pace !== "still" && hunt.stepsToPlayer(monster) < Infinity;
  });
}

/** The cells in sight that will hurt: those marked, and those that a fire can reach. */
export function hazardsInSight(crawl: Crawl, sight: CellSet): Point[] {
  const flames = crawl.fires
    .filter(({ x, y }) => sight.has(x, y))
    .flatMap((fire) => [fire, ...cellsBeside(fire, FOUR_WAYS)]);
  const marked = monstersInSight(crawl, sight).flatMap((monster) => threatOf(crawl, monster));
  return [...flames, ...marked];
}

/** The monsters that you have seen and that never move, so that you still know where they are. */
export function knownFixtures(crawl: Crawl): Monster[] {
  return standing(crawl).filter(
    (monster) =>
      MONSTERS[monster.kind].pace === "still" &&
      !isDisguised(monster) &&
      hasSeen(crawl.memory, monster.x, monster.y),
  );
}

/** The cells that known sentries can shoot at. None fires from beyond your lamp. */
export function coveredCells(crawl: Crawl): CellSet {
  const covered = new CellSet(crawl.wreck.deck);
  const cells = knownFixtures(crawl).flatMap((monster) =>
    fieldOfFire(crawl, monster).filter((cell) => isWithinLamp(cell, monster, LAMP_RADIUS)),
  );
  for (const { x, y } of cells) covered.add(x, y);
  return covered;
}

/** Only cover that you have seen counts. */
function fieldOfFire(crawl: Crawl, monster: Monster): Point[] {
  const range = MONSTERS[monster.kind].attack?.gun?.range;
  if (range === undefined) return [];
  const isCover = (x: number, y: number) =>
    hasSeen(crawl.memory, x, y) && tileAt(crawl.lastSeen.deck, x, y).opaque;
  const cells: Point[] = [];
  castSight(monster, range, isCover, (x, y) => {
    if (cellsBetween(monster, { x, y }) <= range) cells.push({ x, y });
  });
  return cells;
}
