/**
 * A level follows from the seed, its place and the visit. What the hero has done can only take
 * things out of it (the prize, creatures' loot, all loot on the climb) or turn one item into food.
 */
import type { Rules } from "../../content/vault/rules.ts";
import { TERRAIN } from "../../content/vault/terrain.ts";
import { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import { branchOf, dangerOf } from "../pack/kinds.ts";
import { LAYOUT_RULES } from "./layouts/registry.ts";
import { handOutLoot, settleCreatures } from "./stock/dwellers.ts";

import { stockHeart } from "./stock/heart.ts";
import { ensureFood, layGold, layItems, layPrize } from "./stock/loot.ts";
import { areasOf } from "./stock/spots.ts";
import { scatterWays, spreadWays } from "./stock/stairs.ts";
import type { Stocking } from "./stock/stocking.ts";
import { setTraps } from "./stock/traps.ts";
import { fillTreasury } from "./stock/treasury.ts";
import type { Level, LevelOrder } from "./types.ts";
import { type Way, waysFrom } from "./ways.ts";

export function levelOf(order: LevelOrder): Level {
  const { pack, seed, place, visit } = order;
  const branch = branchOf(pack, place.branch);
  const { width, height } = branch;
  const diceFor = (matter: string) =>
    Dice.at(seed, `vault/${place.branch}/${place.depth}/${visit}/${matter}`);

  const danger = dangerOf(pack, place);
  const isLast = place.depth === branch.levels;
  const layout = (isLast && branch.lastLayout) || branch.layout;
  const hasLava = diceFor("lava").chance(branch.lava);
  const brief = { width, height, depth: danger, hasLava };
  const plan = LAYOUT_RULES[layout](brief, diceFor("layout"));
  const areas = areasOf(plan, branch);
  const unsited = waysFrom(pack, place);
  const isHaphazard = layout === "rooms" && pack.rules.stairs === "single" && !branch.isPortal;
  const { ways, start, heart } = isHaphazard
    ? scatterWays(unsited, areas, diceFor("ways"))
    : spreadWays(unsited, { ...plan, width, height }, areas, diceFor("ways"));

  const level: Level = {
    place: { ...place },
    width,
    height,
    rows: withWays(withDoors(plan.rows, pack.rules), ways),
    rooms: plan.rooms,
    secrets: plan.secrets,
    stairs: ways.map(({ x, y, up, down }) => ({ x, y, up, down })),
    start,
    traps: [],
    things: [],
    creatures: [],
  };
  const stocking = {
    ...order,
    level,
    areas,
    danger,
    isPlain: layout === "rooms" && !hasLava,
    diceFor,
  };
  if (isLast) stockHeart(stocking, heart);
  stock(stocking);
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

/** Hangs a door in every bare doorway, or takes every door off its hinges. */
function withDoors(rows: string[], { doors }: Rules): string[] {
  const { doorway, closedDoor, openDoor } = TERRAIN;
  return rows.map((row) =>
    doors === "hinged"
      ? row.replaceAll(doorway, closedDoor)
      : row.replaceAll(closedDoor, doorway).replaceAll(openDoor, doorway),
  );
}

function withWays(rows: string[], ways: (Way & Point)[]): string[] {
  const cells = rows.map((row) => [...row]);
  for (const { x, y, terrain } of ways) cells[y]?.splice(x, 1, TERRAIN[terrain]);
  return cells.map((row) => row.join(""));
}
