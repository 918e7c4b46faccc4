/** How a salvager gets about: over the deck as they last saw it, and no further. */
import { CellSet } from "../../../src/core/cell-set.ts";
import { EIGHT_WAYS, samePoint } from "../../../src/core/geometry.ts";
import { canStep } from "../../../src/core/paths.ts";
import { thingsToFetch } from "../../../src/game/crawl/destinations.ts";
import { holderOf } from "../../../src/game/crawl/walking.ts";
import { hasSeen } from "../../../src/game/turns/memory.ts";
import { tileAt } from "../../../src/world/derelict/deck.ts";
import { exitOf } from "../../../src/world/ruin/ruin.ts";

export function stepAt({ player }, cell) {
  return { type: "step", step: { x: cell.x - player.x, y: cell.y - player.y } };
}

/** One step towards the nearest of some cells, if there is a way. */
export function walkTo(crawl, goals) {
  if (goals.length === 0) return undefined;
  return walkUntil(crawl, (cell) => goals.some((goal) => samePoint(goal, cell)));
}

/** A step towards the nearest unseen ground, or thing that would fit in the pack. */
export function roam(crawl) {
  const things = new CellSet(crawl.lastSeen.deck);
  for (const { at } of thingsToFetch(crawl)) things.add(at.x, at.y);
  return walkUntil(crawl, ({ x, y }, isEdge) => isEdge || things.has(x, y));
}

export function leave(crawl) {
  return walkUntil(crawl, (cell) => samePoint(cell, exitOf(crawl.wreck)), { mayLeave: true });
}

/**
 * Searches outward and stops at the first goal, since most are only a step or two away. `isGoal` is
 * told whether its cell borders on unseen ground.
 */
function walkUntil(crawl, isGoal, { mayLeave = false } = {}) {
  const { player, memory, lastSeen, wreck } = crawl;
  const exit = exitOf(wreck);
  const isOpen = (x, y) => hasSeen(memory, x, y) && tileAt(lastSeen.deck, x, y).walkable;
  const reached = new CellSet(lastSeen.deck);
  reached.add(player.x, player.y);
  if (!mayLeave) reached.add(exit.x, exit.y);
  const queue = [{ x: player.x, y: player.y, first: undefined }];
  const spreadFrom = (cell) => {
    let isEdge = false;
    for (const way of EIGHT_WAYS) {
      const x = cell.x + way.x;
      const y = cell.y + way.y;
      if (reached.has(x, y)) continue;
      isEdge ||= !hasSeen(memory, x, y);
      if (!canStep(cell, way, isOpen)) continue;
      reached.add(x, y);
      queue.push({ x, y, first: cell.first ?? { x, y } });
    }
    return isEdge;
  };
  for (const cell of queue) {
    const isEdge = spreadFrom(cell);
    if (cell.first && isGoal(cell, isEdge)) return stepAt(crawl, holderOf(crawl) ?? cell.first);
  }
  return undefined;
}
