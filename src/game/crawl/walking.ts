/** Stepping, and everything that stepping into something means. */

import { cellsBeside, type Point, plus, pointOf, samePoint } from "../../core/geometry.ts";
import { isSqueeze } from "../../core/paths.ts";
import { kindAt, setTile, tileAt } from "../../world/derelict/deck.ts";
import { pileAt } from "../items/piles.ts";
import { swing } from "./attacks.ts";
import { noticeInPassing } from "./secrets.ts";
import type { Crawl, Monster } from "./state.ts";
import { bringOut } from "./survivors.ts";
import { canTouch, isDisguised, isOccupied, monsterAt, survivorAt, walkableIn } from "./terrain.ts";
import { type Cost, refuse, type Turn } from "./turn.ts";
import { gather } from "./using.ts";
import { provoke } from "./waking.ts";

export function step(turn: Turn, way: Point): Cost {
  const { crawl } = turn;
  const { player, wreck } = crawl;
  const to = plus(player, way);
  const monster = monsterAt(crawl, to);
  if (monster && canTouch(crawl, player, monster)) return meet(turn, monster);
  if (!tileAt(wreck.deck, to.x, to.y).walkable) return bump(turn, to);
  if (isSqueeze(player, way, walkableIn(crawl)) || monster) return refuse(turn, "squeeze");
  if (holderOf(crawl)) return refuse(turn, "held");

  const tile = kindAt(wreck.deck, to.x, to.y);
  if (tile === "door") return openDoor(turn, to);
  return tile === "airlock" ? leave(turn, to) : walk(turn, to);
}

function leave({ crawl, events }: Turn, exit: Point): Cost {
  bringOut(crawl);
  Object.assign(crawl.player, exit);
  events.push({ type: "ended", ending: "left" });
  return "turn";
}

/** A survivor in the way changes places with you. */
function walk(turn: Turn, to: Point): Cost {
  const { crawl } = turn;
  const from = pointOf(crawl.player);
  const survivor = survivorAt(crawl, to);
  if (survivor) Object.assign(survivor, from);
  Object.assign(crawl.player, to);
  gather(turn);
  noticeInPassing(turn, from);
  return "turn";
}

/** The monster that has latched on to you, if any. */
export function holderOf(crawl: Crawl): Monster | undefined {
  return crawl.monsters.find(
    (monster) => monster.isLatched && canTouch(crawl, monster, crawl.player),
  );
}

/** Reaching for what turns out to be a monster gives it the first blow. */
function meet(turn: Turn, monster: Monster): Cost {
  if (!isDisguised(monster)) return swing(turn, monster);
  provoke(turn, monster);
  return "turn";
}

function bump({ crawl, events }: Turn, at: Point): Cost {
  const index = crawl.wreck.logs.findIndex((log) => samePoint(log, at));
  if (index < 0) {
    events.push({ type: "bumped", tile: kindAt(crawl.wreck.deck, at.x, at.y) });
    return "free";
  }
  if (!crawl.logsRead.includes(index)) crawl.logsRead.push(index);
  events.push({ type: "logRead", index });
  return "free";
}

export function openDoor({ crawl, events }: Turn, at: Point): Cost {
  setTile(crawl.wreck.deck, at.x, at.y, "open-door");
  events.push({ type: "doorOpened", at });
  return "turn";
}

export function openDoorsBeside({ player, wreck }: Crawl): Point[] {
  const neighbours = cellsBeside(player);
  return neighbours.filter(({ x, y }) => kindAt(wreck.deck, x, y) === "open-door");
}

/** Shuts every open door next to you that has nothing in it. */
export function closeDoors(turn: Turn): Cost {
  const { crawl } = turn;
  const open = openDoorsBeside(crawl);
  const clear = open.filter((door) => !isOccupied(crawl, door) && !pileAt(crawl, door));
  if (clear.length === 0) return refuse(turn, open.length === 0 ? "noDoor" : "doorBlocked");
  for (const at of clear) {
    setTile(crawl.wreck.deck, at.x, at.y, "door");
    turn.events.push({ type: "doorClosed", at });
  }
  return "turn";
}
