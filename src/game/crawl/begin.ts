import { MONSTERS, type MonsterKind } from "../../content/monsters.ts";
import { NO_BOONS } from "../../content/sky/boons.ts";
import type { Dice } from "../../core/dice.ts";
import { cellsBeside, cellsOf, FOUR_WAYS, inset, type Point } from "../../core/geometry.ts";
import { kindAt, setTile, tileAt } from "../../world/derelict/deck.ts";
import type { Contents, Wreck } from "../../world/derelict/derelict.ts";
import { exitOf, isRuin, type WreckOrRuin } from "../../world/ruin/ruin.ts";
import type { Gear } from "../items/gear.ts";
import { addFinds } from "../items/piles.ts";
import { blankMemory } from "../turns/memory.ts";
import type { Lore } from "./lore.ts";
import { fullHealthOf } from "./might.ts";
import { type Crawl, type CrawlBoons, fullHealth, type Monster } from "./state.ts";
import { lookAround } from "./vision.ts";

/** What you bring aboard. The crawl takes copies, and leaves these as they are. */
export interface Boarder {
  gear: Gear;
  lore: Lore;
  boons?: CrawlBoons;
}

const UNHARMED = { bleeding: 0, burning: 0, footing: "firm" } as const;

/** Puts you in the inner doorway of a wreck's airlock, or at a ruin's stair, with everything asleep. */
export function beginCrawl(found: WreckOrRuin & Contents, boarder: Boarder, dice: Dice): Crawl {
  const { monsters, items, ...wreck } = structuredClone(found);
  const { health, lamp, aim, stealth, medpatch } = boarder.boons ?? NO_BOONS;
  const boons = { health, lamp, aim, stealth, medpatch };
  const crawl: Crawl = {
    wreck,
    turn: 0,
    dice: dice.state(),
    player: { ...comeAboard(wreck), ...UNHARMED, health: fullHealth({ boons }), digesting: 0 },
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
    boons,
    omen: null,
    survivors: [],
    purposes: [],
    planted: [],
    fates: [],
    natives: [...new Set(monsters.map(({ kind }) => kind))].filter(roams),
    sleptOff: 0,
  };
  for (const monster of monsters) addMonster(crawl, monster.kind, monster);
  for (const lying of items) addFinds(crawl, lying, [lying]);
  lookAround(crawl);
  return crawl;
}

function roams(kind: MonsterKind): boolean {
  const { pace, traits } = MONSTERS[kind];
  return pace !== "still" && !traits.includes("lurks");
}

export function addMonster(crawl: Crawl, kind: MonsterKind, { x, y }: Point): Monster {
  crawl.lastId++;
  const monster = asleep({ id: crawl.lastId, kind, x, y });
  crawl.monsters.push(monster);
  return monster;
}

/** A monster in full health and fast asleep, with whatever it has stolen and any price on its head. */
export function asleep(
  monster: Pick<Monster, "id" | "kind" | "x" | "y" | "loot" | "quarry">,
): Monster {
  const { id, kind, x, y, loot, quarry } = monster;
  return {
    id,
    kind,
    x,
    y,
    ...UNHARMED,
    health: fullHealthOf(monster),
    awareness: "dormant",
    cooldown: 0,
    spent: 0,
    ...(loot && { loot }),
    ...(quarry && { quarry }),
  };
}

/** Opens the lock chamber's inner door, and returns where you stand. */
function comeAboard(wreck: WreckOrRuin): Point {
  const door = isRuin(wreck) ? undefined : innerDoorOf(wreck);
  if (!door) return besideExit(wreck);
  setTile(wreck.deck, door.x, door.y, "open-door");
  return door;
}

function innerDoorOf({ deck, rooms }: Wreck): Point | undefined {
  const chambers = rooms.filter(({ kind }) => kind === "airlock");
  return chambers
    .flatMap((chamber) => cellsOf(inset(chamber, -1)))
    .find(({ x, y }) => ["door", "open-door"].includes(kindAt(deck, x, y)));
}

function besideExit(wreck: WreckOrRuin): Point {
  const neighbours = cellsBeside(exitOf(wreck), FOUR_WAYS);
  const inside = neighbours.find(({ x, y }) => tileAt(wreck.deck, x, y).walkable);
  if (!inside) throw new Error("the way out opens on to nothing");
  return inside;
}
