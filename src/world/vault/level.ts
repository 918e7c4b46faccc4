/**
 * A level follows from the seed, its place and the visit. What the hero has done can only take
 * things out of it (the prize, creatures' loot, all loot on the climb) or turn one item into food.
 */
import { TERRAIN } from "../../content/vault/terrain.ts";
import { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import { branchOf } from "../pack/kinds.ts";
import type { Branch, Place } from "../pack/types.ts";
import { LAYOUT_RULES } from "./layouts/registry.ts";
import { handOutLoot, settleCreatures } from "./stock/dwellers.ts";
import { ensureFood, layGold, layItems, layPrize } from "./stock/loot.ts";
import { areasOf, takeSpot } from "./stock/spots.ts";
import type { Stocking } from "./stock/stocking.ts";
import { setTraps } from "./stock/traps.ts";
import { fillTreasury } from "./stock/treasury.ts";
import type { Level, LevelOrder, Stair } from "./types.ts";

export function levelOf(order: LevelOrder): Level {
  const { pack, seed, place, visit } = order;
  const branch = branchOf(pack, place.branch);
  const diceFor = (matter: string) =>
    Dice.at(seed, `vault/${place.branch}/${place.depth}/${visit}/${matter}`);

  const plan = LAYOUT_RULES[branch.layout](branch, place.depth, diceFor("layout"));
  const areas = areasOf(plan, branch);
  const dice = diceFor("ways");
  const stair = takeSpot(areas, dice);
  const start = takeSpot(areas, dice);
  if (!stair || !start) throw new RangeError(`there is no room to stand in ${branch.name}`);

  const level: Level = {
    place: { ...place },
    width: branch.width,
    height: branch.height,
    ...plan,
    rows: withStairs(plan.rows, stair),
    stairs: [stairAt(stair, place, branch)],
    start,
    traps: [],
    things: [],
    creatures: [],
  };
  stock({ ...order, level, areas, diceFor });
  return level;
}

function stock(stocking: Stocking): void {
  const { hasPrize, isDeepest } = stocking;
  layPrize(stocking);
  setTraps(stocking);
  if (hasPrize && !isDeepest) {
    settleCreatures(stocking, []);
    return;
  }
  settleCreatures(stocking, layGold(stocking));
  fillTreasury(stocking);
  layItems(stocking);
  ensureFood(stocking);
  if (isDeepest) handOutLoot(stocking);
}

/** One staircase serves both ways. */
function stairAt(spot: Point, place: Place, { levels }: Branch): Stair {
  const isBottom = levels !== null && place.depth >= levels;
  return {
    ...spot,
    up: { ...place, depth: place.depth - 1 },
    down: isBottom ? null : { ...place, depth: place.depth + 1 },
  };
}

function withStairs(rows: string[], { x, y }: Point): string[] {
  return rows.map((row, at) =>
    at === y ? row.slice(0, x) + TERRAIN.stairs + row.slice(x + 1) : row,
  );
}
