/** How a salvager gets about: over the deck as they last saw it, and no further. */
import { EIGHT_WAYS, plus, pointOf, samePoint } from "../../../src/core/geometry.ts";
import { canStep } from "../../../src/core/paths.ts";
import { holderOf } from "../../../src/game/crawl/walking.ts";
import { thingsToFetch } from "../../../src/game/crawl/wayfinding.ts";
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
  const things = thingsToFetch(crawl);
  const isEdge = ({ x, y }) =>
    EIGHT_WAYS.some((way) => !hasSeen(crawl.memory, x + way.x, y + way.y));
  return walkUntil(crawl, (cell) => isEdge(cell) || things.some(({ at }) => samePoint(at, cell)));
}

export function leave(crawl) {
  return walkUntil(crawl, (cell) => samePoint(cell, exitOf(crawl.wreck)), { mayLeave: true });
}

/** Searches outward and stops at the first goal, since most are only a step or two away. */
function walkUntil(crawl, isGoal, { mayLeave = false } = {}) {
  const { player, memory, lastSeen, wreck } = crawl;
  const { deck } = lastSeen;
  const exit = exitOf(wreck);
  const isOpen = (x, y) =>
    hasSeen(memory, x, y) &&
    tileAt(deck, x, y).walkable &&
    (mayLeave || x !== exit.x || y !== exit.y);
  const indexOf = ({ x, y }) => y * deck.width + x;
  const reached = new Set([indexOf(player)]);
  const queue = [{ cell: pointOf(player), first: undefined }];
  for (const { cell, first } of queue) {
    if (first && isGoal(cell)) return stepAt(crawl, holderOf(crawl) ?? first);
    for (const way of EIGHT_WAYS) {
      const next = plus(cell, way);
      if (reached.has(indexOf(next)) || !canStep(cell, way, isOpen)) continue;
      reached.add(indexOf(next));
      queue.push({ cell: next, first: first ?? next });
    }
  }
  return undefined;
}
