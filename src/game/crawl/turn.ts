import type { CellSet } from "../../core/cell-set.ts";
import type { Dice } from "../../core/dice.ts";
import type { CrawlEvent, Deed, Refusal, Sighting } from "./events.ts";
import type { Crawl, Monster } from "./state.ts";

/** One command being played out: the crawl, its dice in hand, and what has happened so far. */
export interface Turn {
  readonly crawl: Crawl;
  readonly dice: Dice;
  readonly events: CrawlEvent[];
  sight: CellSet;
}

/** Whether something that you did took your turn. What fails is free. */
export type Cost = "turn" | "free";

export function sighting(turn: Turn, { kind, x, y, quarry }: Monster): Sighting {
  return { kind, x, y, isSeen: turn.sight.has(x, y), ...(quarry && { name: quarry.name }) };
}

export function report(turn: Turn, monster: Monster, deed: Deed): void {
  turn.events.push({ type: "did", monster: sighting(turn, monster), deed });
}

export function refuse(turn: Turn, reason: Refusal): Cost {
  turn.events.push({ type: "refused", reason });
  return "free";
}

/** Whether you have died or left. */
export function isOver(turn: Turn): boolean {
  return turn.events.some((event) => event.type === "ended");
}
