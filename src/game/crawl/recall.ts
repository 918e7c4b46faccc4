/** A wreck as you last saw it, which may no longer be how it is. */
import type { CellSet } from "../../core/cell-set.ts";
import type { Point } from "../../core/geometry.ts";
import { kindAt, setTile } from "../../world/derelict/deck.ts";
import type { Pile } from "../items/piles.ts";
import { remember } from "../turns/memory.ts";
import type { Crawl } from "./state.ts";
import { DISGUISE, isDisguised } from "./terrain.ts";

export function recallCell(
  { wreck: { deck }, memory, lastSeen }: Crawl,
  x: number,
  y: number,
): void {
  remember(memory, x, y);
  const kind = kindAt(deck, x, y);
  if (kindAt(lastSeen.deck, x, y) !== kind) setTile(lastSeen.deck, x, y, kind);
}

/** A lurker is remembered as the salvage that you took it for. */
export function recallThings({ piles, monsters, lastSeen }: Crawl, sight: CellSet): void {
  const isInSight = ({ x, y }: Point) => sight.has(x, y);
  const lures = monsters
    .filter(isDisguised)
    .map(({ x, y }): Pile => ({ x, y, stacks: [{ item: DISGUISE, count: 1, wasYours: false }] }));
  const seen = [...piles, ...lures]
    .filter(isInSight)
    .map(({ x, y, stacks }) => ({ x, y, stacks: stacks.map((stack) => ({ ...stack })) }));
  lastSeen.piles = [...lastSeen.piles.filter((pile) => !isInSight(pile)), ...seen];
}
