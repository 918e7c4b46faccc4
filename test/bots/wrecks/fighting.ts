/** Three ways to fight the monsters in sight, which come nearest first. */
import { EIGHT_WAYS, plus, pointOf, samePoint } from "../../../src/core/geometry.ts";
import { canStep } from "../../../src/core/paths.ts";
import { shotAt } from "../../../src/game/crawl/attacks.ts";
import { threatOf } from "../../../src/game/crawl/hazards.ts";
import { isShielded, oddsOf } from "../../../src/game/crawl/shooting.ts";
import { canTouch, clearIn, isOccupied } from "../../../src/game/crawl/terrain.ts";
import { holderOf } from "../../../src/game/crawl/walking.ts";
import { readyWeapon } from "../../../src/game/items/gear.ts";
import { roundsLeft, weaponStats } from "../../../src/world/gear/weapon.ts";
import { stepAt, walkTo } from "./ways.ts";

const WORTH_A_SHOT = 0.4;

/** Steps off the cells that are marked as about to be struck. */
export function dodge(crawl, monsters) {
  const { player } = crawl;
  const marked = monsters.flatMap((monster) => threatOf(crawl, monster));
  const isMarked = (cell) => marked.some((other) => samePoint(other, cell));
  if (!isMarked(player) || holderOf(crawl)) return undefined;
  const isSafe = (way) => !isMarked(plus(player, way)) && !isOccupied(crawl, plus(player, way));
  const step = EIGHT_WAYS.find((way) => canStep(player, way, clearIn(crawl)) && isSafe(way));
  return step && { type: "step", step };
}

/** Goes by the odds on show, and by what it has learned that a monster is immune to. */
export function fight(crawl, [nearest]) {
  if (!nearest) return undefined;
  const { player, gear, lore } = crawl;
  const isUseless = (weapon) =>
    lore[nearest.kind]?.reactions[weaponStats(weapon).damageType] === "immune";
  const gun = readyWeapon(gear, "gun");
  const isBeside = canTouch(crawl, player, nearest);
  if (isBeside && !isUseless(readyWeapon(gear, "melee"))) return stepAt(crawl, nearest);
  if (isUseless(gun) || isShielded(nearest)) return walkTo(crawl, [nearest]);
  if (roundsLeft(gun) === 0) return { type: "reload" };
  return oddsAgainst(crawl, nearest) >= WORTH_A_SHOT ? fireAt(nearest) : walkTo(crawl, [nearest]);
}

/** Strikes whatever is beside it, to any effect or none, and takes any shot that could land. */
export function fightPlainly(crawl, [nearest]) {
  if (!nearest) return undefined;
  if (canTouch(crawl, crawl.player, nearest)) return stepAt(crawl, nearest);
  if (roundsLeft(readyWeapon(crawl.gear, "gun")) === 0) return { type: "reload" };
  return oddsAgainst(crawl, nearest) > 0 ? fireAt(nearest) : walkTo(crawl, [nearest]);
}

export function charge(crawl, [nearest]) {
  if (!nearest) return undefined;
  return canTouch(crawl, crawl.player, nearest) ? stepAt(crawl, nearest) : walkTo(crawl, [nearest]);
}

function oddsAgainst(crawl, monster) {
  return oddsOf(crawl, shotAt(crawl, monster)).any;
}

function fireAt(monster) {
  return { type: "fire", at: pointOf(monster) };
}
