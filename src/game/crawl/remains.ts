/** A wreck between one boarding and the next. */
import { MONSTERS } from "../../content/monsters.ts";
import { Dice } from "../../core/dice.ts";
import { cellsOf, EIGHT_WAYS, type Point, pointOf, stepsBetween } from "../../core/geometry.ts";
import { DistanceMap } from "../../core/paths.ts";
import { setTile } from "../../world/derelict/deck.ts";
import type { Gear } from "../items/gear.ts";
import { beginCrawl } from "./begin.ts";
import type { Lore } from "./lore.ts";
import type { Crawl, Monster } from "./state.ts";
import { clearIn, isOccupied, walkableIn } from "./terrain.ts";
import { lookAround } from "./vision.ts";

export type Remains = Pick<
  Crawl,
  "wreck" | "dice" | "monsters" | "lastId" | "piles" | "memory" | "lastSeen" | "logsRead"
>;

/** Monsters that chased you to the airlock wander at least this many steps back from it. */
const BREATHING_ROOM = 4;

/** What is left when you go. Fires burn out, and what survived you rests as you do. */
export function remainsOf(crawl: Crawl): Remains {
  const { wreck, dice, monsters, lastId, piles, memory, lastSeen, logsRead, fires } =
    structuredClone(crawl);
  for (const { x, y } of fires) setTile(wreck.deck, x, y, "ash");
  return { wreck, dice, monsters: monsters.map(rested), lastId, piles, memory, lastSeen, logsRead };
}

function rested({ id, kind, x, y, loot }: Monster): Monster {
  const unharmed = {
    health: MONSTERS[kind].health,
    bleeding: 0,
    burning: 0,
    footing: "firm",
  } as const;
  return {
    id,
    kind,
    x,
    y,
    ...unharmed,
    awareness: "dormant",
    cooldown: 0,
    spent: 0,
    ...(loot && { loot }),
  };
}

/** Puts you back inside the airlock of a wreck that you have been aboard before. */
export function reboard(remains: Remains, boarder: { gear: Gear; lore: Lore }): Crawl {
  const { wreck, dice, monsters, ...kept } = structuredClone(remains);
  const empty = beginCrawl({ ...wreck, monsters: [], items: [] }, boarder, Dice.resume(dice));
  const crawl = { ...empty, ...kept };
  const walk = { ways: EIGHT_WAYS, isOpen: walkableIn(crawl) };
  const fromYou = new DistanceMap(wreck.deck, crawl.player, walk);
  crawl.monsters = monsters;
  for (const monster of monsters) {
    const isTooNear = fromYou.at(monster) < BREATHING_ROOM;
    if (isTooNear && MONSTERS[monster.kind].pace !== "still") {
      Object.assign(monster, retreatOf(crawl, monster, fromYou));
    }
  }
  lookAround(crawl);
  return crawl;
}

/** The nearest empty cell that is far enough from you. */
function retreatOf(crawl: Crawl, monster: Monster, fromYou: DistanceMap): Point {
  const isFree = (cell: Point) => fromYou.at(cell) >= BREATHING_ROOM && !isOccupied(crawl, cell);
  const isClear = clearIn(crawl);
  const cells = cellsOf({ x: 0, y: 0, ...crawl.wreck.deck }).filter(
    (cell) => isClear(cell.x, cell.y) && isFree(cell),
  );
  const [nearest] = cells.sort((a, b) => stepsBetween(a, monster) - stepsBetween(b, monster));
  return nearest ?? pointOf(monster);
}
