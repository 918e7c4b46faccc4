import { MONSTERS, type MonsterKind } from "../../content/monsters.ts";
import type { Dice } from "../../core/dice.ts";
import { cellsOf, FOUR_WAYS, inset, type Point, plus } from "../../core/geometry.ts";
import { kindAt, setTile, tileAt } from "../../world/derelict/deck.ts";
import type { Derelict, Wreck } from "../../world/derelict/derelict.ts";
import type { Gear } from "../items/gear.ts";
import { pileAt, setPile } from "../items/piles.ts";
import { blankMemory } from "../turns/memory.ts";
import type { Lore } from "./lore.ts";
import { type Crawl, MAX_HEALTH, type Monster } from "./state.ts";
import { lookAround } from "./vision.ts";

/** What you bring aboard. The crawl takes copies, and leaves these as they are. */
interface Boarder {
  gear: Gear;
  lore: Lore;
}

const UNHARMED = { bleeding: 0, burning: 0, footing: "firm" } as const;

/** Puts you in the inner doorway of a derelict's airlock, with everything aboard asleep. */
export function beginCrawl(derelict: Derelict, boarder: Boarder, dice: Dice): Crawl {
  const { monsters, items, ...wreck } = structuredClone(derelict);
  const crawl: Crawl = {
    wreck,
    turn: 0,
    dice: dice.state(),
    player: { ...comeAboard(wreck), ...UNHARMED, health: MAX_HEALTH, digesting: 0 },
    gear: structuredClone(boarder.gear),
    lore: structuredClone(boarder.lore),
    monsters: [],
    lastId: 0,
    piles: [],
    fires: [],
    memory: blankMemory(wreck.deck),
    lastSeen: { deck: structuredClone(wreck.deck), piles: [] },
    logsRead: [],
    kills: 0,
  };
  for (const monster of monsters) addMonster(crawl, monster.kind, monster);
  for (const { item, count, ...cell } of items) {
    const lying = pileAt(crawl, cell)?.stacks ?? [];
    setPile(crawl, cell, [...lying, { item, count, wasYours: false }]);
  }
  lookAround(crawl);
  return crawl;
}

export function addMonster(crawl: Crawl, kind: MonsterKind, { x, y }: Point): Monster {
  crawl.lastId++;
  const monster: Monster = {
    id: crawl.lastId,
    kind,
    x,
    y,
    ...UNHARMED,
    health: MONSTERS[kind].health,
    awareness: "dormant",
    cooldown: 0,
    spent: 0,
  };
  crawl.monsters.push(monster);
  return monster;
}

/** Opens the lock chamber's inner door, and returns where you stand. */
function comeAboard(wreck: Wreck): Point {
  const door = innerDoorOf(wreck);
  if (!door) return insideAirlock(wreck);
  setTile(wreck.deck, door.x, door.y, "open-door");
  return door;
}

function innerDoorOf({ deck, rooms }: Wreck): Point | undefined {
  const chambers = rooms.filter(({ kind }) => kind === "airlock");
  return chambers
    .flatMap((chamber) => cellsOf(inset(chamber, -1)))
    .find(({ x, y }) => ["door", "open-door"].includes(kindAt(deck, x, y)));
}

function insideAirlock({ airlock, deck }: Wreck): Point {
  const neighbours = FOUR_WAYS.map((way) => plus(airlock, way));
  const inside = neighbours.find(({ x, y }) => tileAt(deck, x, y).walkable);
  if (!inside) throw new Error("the airlock opens on to nothing");
  return inside;
}
