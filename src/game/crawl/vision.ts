/** What your lamp shows. */
import type { Tile } from "../../content/tiles/tile.ts";
import { CellSet } from "../../core/cell-set.ts";
import { boxAround, byStepsFrom, cellsOf, type Point, stepsBetween } from "../../core/geometry.ts";
import { tileAt } from "../../world/derelict/deck.ts";
import { recallCell, recallThings } from "./recall.ts";
import type { Crawl, Monster } from "./state.ts";
import { DECK_SIGHT, has, isDisguised, standing } from "./terrain.ts";

/** In cells across, before any boon. No monster sees further. */
export const LAMP_RADIUS = 15;
const DIMMED_RADIUS = 4;
const DIMMING_STEPS = 7;
/** Cells are taller than they are wide, so a round pool of light is fewer of them down. */
const CELL_TALLNESS = 1.8;

export function isLampDimmed(crawl: Crawl): boolean {
  const dims = (monster: Monster) =>
    has(monster, "dims") &&
    monster.awareness === "hunting" &&
    stepsBetween(monster, crawl.player) <= DIMMING_STEPS;
  return crawl.monsters.some(dims);
}

export function lampRadius(crawl: Crawl): number {
  return isLampDimmed(crawl) ? DIMMED_RADIUS : LAMP_RADIUS + crawl.boons.lamp;
}

export function isWithinLamp(lamp: Point, cell: Point, radius: number): boolean {
  const across = cell.x - lamp.x;
  const down = (cell.y - lamp.y) * CELL_TALLNESS;
  return across * across + down * down <= radius * radius;
}

/** The cells that you can see now. Looking commits them to memory. */
export function lookAround(crawl: Crawl): CellSet {
  const sight = new CellSet(crawl.wreck.deck);
  const radius = lampRadius(crawl);
  DECK_SIGHT.cast(crawl.wreck.deck, crawl.player, radius, (x, y) => {
    if (!isWithinLamp(crawl.player, { x, y }, radius)) return;
    sight.add(x, y);
    recallCell(crawl, x, y);
  });
  recallThings(crawl, sight);
  return sight;
}

/** The monsters in sight that you know for monsters, nearest first. */
export function monstersInSight(crawl: Crawl, sight: CellSet): Monster[] {
  return standing(crawl)
    .filter((monster) => sight.has(monster.x, monster.y) && !isDisguised(monster))
    .sort(byStepsFrom(crawl.player));
}

/** The monsters in sight that are down, and will get up again. */
export function fallenInSight(crawl: Crawl, sight: CellSet): Monster[] {
  return crawl.monsters.filter(({ awareness, x, y }) => awareness === "fallen" && sight.has(x, y));
}

/** The cells in sight whose tiles pass a test, nearest first. */
export function tilesInSight(
  { wreck, player, boons }: Crawl,
  sight: CellSet,
  isWanted: (tile: Tile) => boolean,
): Point[] {
  const reach = Math.ceil(LAMP_RADIUS + boons.lamp);
  return cellsOf(boxAround(player, reach))
    .filter(({ x, y }) => sight.has(x, y) && isWanted(tileAt(wreck.deck, x, y)))
    .sort(byStepsFrom(player));
}
