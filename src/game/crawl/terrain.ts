/** What is where aboard a wreck. */

import type { Trait } from "../../content/monsters/entry.ts";
import { MONSTERS } from "../../content/monsters.ts";
import { TILES, tileKindOf } from "../../content/tiles.ts";
import { EIGHT_WAYS, type Point, samePoint, stepFrom, stepsBetween } from "../../core/geometry.ts";
import { Flood, isSqueeze } from "../../core/paths.ts";
import { type CellTest, TextSight } from "../../core/sight.ts";
import { kindAt, tileAt } from "../../world/derelict/deck.ts";
import type { Item } from "../../world/gear/item.ts";
import type { Crawl, Monster, Survivor } from "./state.ts";

/** What a lurking monster passes for. */
export const DISGUISE: Item = { category: "salvage", kind: "hull-plates" };

export const DECK_SIGHT = new TextSight((code) => TILES[tileKindOf(code) ?? "space"].opaque);

export function has(monster: Monster, trait: Trait): boolean {
  return MONSTERS[monster.kind].traits.includes(trait);
}

/** Whether it is still passing for salvage. */
export function isDisguised(monster: Monster): boolean {
  return monster.awareness === "dormant" && has(monster, "lurks");
}

/** The monsters that are on their feet, and so in the way. */
export function standing(crawl: Crawl): Monster[] {
  return crawl.monsters.filter((monster) => monster.awareness !== "fallen");
}

export function monsterAt(crawl: Crawl, cell: Point): Monster | undefined {
  return crawl.monsters.find(
    (monster) => monster.awareness !== "fallen" && samePoint(monster, cell),
  );
}

export function survivorAt(crawl: Crawl, cell: Point): Survivor | undefined {
  return crawl.survivors.find((survivor) => samePoint(survivor, cell));
}

export function isOccupied(crawl: Crawl, cell: Point): boolean {
  return (
    samePoint(crawl.player, cell) ||
    (monsterAt(crawl, cell) ?? survivorAt(crawl, cell)) !== undefined
  );
}

/** Whether a cell is part of a wall, glazed or not. */
export function isBulkhead({ wreck }: Crawl, x: number, y: number): boolean {
  const kind = kindAt(wreck.deck, x, y);
  return kind === "wall" || kind === "viewport" || kind === "secret-door";
}

/** Where you can walk, opening doors as you go. */
export function walkableIn({ wreck }: Crawl): CellTest {
  return (x, y) => tileAt(wreck.deck, x, y).walkable;
}

/** Where something can be without opening a door, or leaving the ship. */
export function clearIn({ wreck }: Crawl): CellTest {
  return (x, y) => {
    const tile = tileAt(wreck.deck, x, y);
    return tile.walkable && !tile.opaque && kindAt(wreck.deck, x, y) !== "airlock";
  };
}

/** Whether two creatures are next to each other, and not parted by the corner of two bulkheads. */
export function canTouch({ wreck }: Crawl, a: Point, b: Point): boolean {
  const isClear: CellTest = (x, y) => !tileAt(wreck.deck, x, y).opaque;
  return stepsBetween(a, b) === 1 && !isSqueeze(a, stepFrom(a, b), isClear);
}

export function stepsFromYou(crawl: Crawl, limit = Infinity): Flood {
  const walk = { ways: EIGHT_WAYS, isOpen: walkableIn(crawl), limit };
  return new Flood(crawl.wreck.deck, crawl.player, walk);
}
