/** A wreck or a ruin between one visit and the next. */
import { MONSTERS } from "../../content/monsters.ts";
import { Dice } from "../../core/dice.ts";
import { boundsOf, byStepsFrom, cellsOf, type Point, pointOf } from "../../core/geometry.ts";
import type { Flood } from "../../core/paths.ts";
import { setTile } from "../../world/derelict/deck.ts";
import { addMonster, asleep, type Boarder, beginCrawl } from "./begin.ts";
import { deepCells } from "./planting.ts";
import { type Crawl, fullHealth, type Monster } from "./state.ts";
import { clearIn, isOccupied, stepsFromYou } from "./terrain.ts";
import { lookAround } from "./vision.ts";

export type Remains = Pick<
  Crawl,
  | "wreck"
  | "dice"
  | "monsters"
  | "lastId"
  | "piles"
  | "memory"
  | "lastSeen"
  | "logsRead"
  | "survivors"
  | "planted"
  | "natives"
  | "sleptOff"
>;

/** Monsters that chased you to the airlock wander at least this many steps back from it. */
const BREATHING_ROOM = 4;
/** While you sleep off this much health outside, one more monster creeps out of the walls. */
export const HEALTH_PER_NEWCOMER = 6;
/** Newcomers settle in this share of the floor that is furthest from the way in. */
const NEWCOMERS_SHARE = 0.7;

/** What is left when you go. Fires burn out, and what survived you rests as you do. */
export function remainsOf(crawl: Crawl): Remains {
  const left = structuredClone(crawl);
  for (const { x, y } of left.fires) setTile(left.wreck.deck, x, y, "ash");
  return {
    wreck: left.wreck,
    dice: left.dice,
    monsters: left.monsters.map(asleep),
    lastId: left.lastId,
    piles: left.piles,
    memory: left.memory,
    lastSeen: left.lastSeen,
    logsRead: left.logsRead,
    survivors: left.survivors.map((each) => ({ ...each, bearing: "hiding", spoke: 0 })),
    planted: left.planted,
    natives: left.natives,
    sleptOff: left.sleptOff + woundsOf(crawl),
  };
}

/** The health that you have to sleep off. A death has cost you enough already. */
export function woundsOf(crawl: Crawl): number {
  const { health } = crawl.player;
  return health === 0 ? 0 : fullHealth(crawl) - health;
}

/** How many more monsters there will be when you go back in. */
export function newcomersTo({ natives, sleptOff }: Remains): number {
  return natives.length > 0 ? Math.floor(sleptOff / HEALTH_PER_NEWCOMER) : 0;
}

/** Puts you back inside a wreck or a ruin that you have been in before. */
export function reboard(remains: Remains, boarder: Boarder): Crawl {
  const { wreck, dice, ...kept } = structuredClone(remains);
  const empty = beginCrawl({ ...wreck, monsters: [], items: [] }, boarder, Dice.resume(dice));
  const crawl = { ...empty, ...kept, sleptOff: kept.sleptOff % HEALTH_PER_NEWCOMER };
  const fromYou = stepsFromYou(crawl, BREATHING_ROOM);
  const isTooNear = (monster: Monster) =>
    fromYou.at(monster) < BREATHING_ROOM && MONSTERS[monster.kind].pace !== "still";
  const underfoot = crawl.survivors.filter((survivor) => fromYou.at(survivor) === 0);
  for (const body of [...crawl.monsters.filter(isTooNear), ...underfoot]) {
    Object.assign(body, retreatOf(crawl, body, fromYou));
  }
  letIn(crawl, newcomersTo(remains));
  lookAround(crawl);
  return crawl;
}

function letIn(crawl: Crawl, newcomers: number): void {
  if (newcomers === 0) return;
  const dice = Dice.resume(crawl.dice);
  const sight = lookAround(crawl);
  const lairs = deepCells(crawl, NEWCOMERS_SHARE).filter(({ x, y }) => !sight.has(x, y));
  for (const cell of dice.shuffled(lairs).slice(0, newcomers)) {
    addMonster(crawl, dice.pick(crawl.natives), cell);
  }
  crawl.dice = dice.state();
}

/** The nearest empty cell that is far enough from you. */
function retreatOf(crawl: Crawl, body: Point, fromYou: Flood): Point {
  const isFree = (cell: Point) => fromYou.at(cell) >= BREATHING_ROOM && !isOccupied(crawl, cell);
  const isClear = clearIn(crawl);
  const cells = cellsOf(boundsOf(crawl.wreck.deck)).filter(
    (cell) => isClear(cell.x, cell.y) && isFree(cell),
  );
  const [nearest] = cells.sort(byStepsFrom(body));
  return nearest ?? pointOf(body);
}
