/** Secret doors. Each gives itself away by a draught on the floor in front of it. */

import { TILES } from "../../content/tiles.ts";
import { cellsBeside, FOUR_WAYS, isAmong, type Point, stepsBetween } from "../../core/geometry.ts";
import { setTile, tileAt } from "../../world/derelict/deck.ts";
import { hasSeen } from "../turns/memory.ts";
import type { Crawl } from "./state.ts";
import type { Cost, Turn } from "./turn.ts";
import { lookAround } from "./vision.ts";

/** How far off a door can be found, and the chance each turn. */
const SEARCHING = { steps: 2, chance: 0.6 };
const PASSING = { steps: 1, chance: 0.15 };
const DRAUGHT_STEPS = 3;

function secretDoors({ wreck: { deck } }: Crawl): Point[] {
  const { code } = TILES["secret-door"];
  return deck.rows.flatMap((row, y) =>
    row.includes(code) ? [...row].flatMap((each, x) => (each === code ? { x, y } : [])) : [],
  );
}

/** The cells that you have seen a draught in, and whose door you have yet to find. */
export function knownDraughts(crawl: Crawl): Point[] {
  const { wreck, memory } = crawl;
  return secretDoors(crawl)
    .flatMap((door) => cellsBeside(door, FOUR_WAYS))
    .filter(({ x, y }) => hasSeen(memory, x, y) && tileAt(wreck.deck, x, y).walkable);
}

export function search(turn: Turn): Cost {
  if (!uncover(turn, SEARCHING, false)) turn.events.push({ type: "searched" });
  return "turn";
}

/** What you notice of the walls, having walked here `from` somewhere. */
export function noticeInPassing(turn: Turn, from: Point): void {
  const { crawl, events } = turn;
  if (secretDoors(crawl).length === 0) return;
  const near = (you: Point) =>
    knownDraughts(crawl).filter((cell) => stepsBetween(cell, you) <= DRAUGHT_STEPS);
  const felt = near(from);
  turn.sight = lookAround(crawl);
  if (uncover(turn, PASSING, true)) return;
  const at = near(crawl.player).find((cell) => !isAmong(cell, felt));
  if (at) events.push({ type: "draughtFelt", at });
}

/** Returns whether you found any. */
function uncover(turn: Turn, { steps, chance }: typeof SEARCHING, isByChance: boolean): boolean {
  const { crawl, dice, events } = turn;
  const found = secretDoors(crawl)
    .filter((at) => stepsBetween(at, crawl.player) <= steps && hasSeen(crawl.memory, at.x, at.y))
    .filter(() => dice.chance(chance));
  for (const at of found) {
    setTile(crawl.wreck.deck, at.x, at.y, "door");
    events.push({ type: "doorFound", at, isByChance });
  }
  return found.length > 0;
}
