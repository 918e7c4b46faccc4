/** How much of a deck you have seen. */

import { sumOf } from "../../core/numbers.ts";
import { hasSeen } from "../turns/memory.ts";
import type { Crawl } from "./state.ts";
import { walkableIn } from "./terrain.ts";

/** A row's walkable cells, and how many of them were seen, when it was last counted. */
interface Tally {
  tiles: string;
  memory: string | undefined;
  walkable: number;
  seen: number;
}

/** The share is shown in every frame, and a step changes few rows. */
const tallies = new WeakMap<Crawl, Tally[]>();

/** The share of the walkable deck that you have seen. */
export function exploredShare(crawl: Crawl): number {
  const last = tallies.get(crawl);
  const rows = crawl.wreck.deck.rows.map((tiles, y) => {
    const tally = last?.[y];
    const holds = tally?.tiles === tiles && tally.memory === crawl.memory[y];
    return holds ? tally : tallyOf(crawl, tiles, y);
  });
  tallies.set(crawl, rows);
  return sumOf(rows, ({ seen }) => seen) / sumOf(rows, ({ walkable }) => walkable);
}

function tallyOf(crawl: Crawl, tiles: string, y: number): Tally {
  const isWalkable = walkableIn(crawl);
  const tally = { tiles, memory: crawl.memory[y], walkable: 0, seen: 0 };
  for (let x = 0; x < tiles.length; x++) {
    if (!isWalkable(x, y)) continue;
    tally.walkable++;
    if (hasSeen(crawl.memory, x, y)) tally.seen++;
  }
  return tally;
}
