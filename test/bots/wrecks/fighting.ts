/** Ways to fight the monsters in sight, which come nearest first. */

import { HANDS } from "../../../src/content/weapons.ts";
import { EIGHT_WAYS, plus, pointOf, samePoint } from "../../../src/core/geometry.ts";
import { canStep } from "../../../src/core/paths.ts";
import { shotAt } from "../../../src/game/crawl/attacks.ts";
import { threatOf } from "../../../src/game/crawl/hazards.ts";
import { isShielded, oddsOf } from "../../../src/game/crawl/shooting.ts";
import { canTouch, clearIn, has, isOccupied } from "../../../src/game/crawl/terrain.ts";
import { holderOf } from "../../../src/game/crawl/walking.ts";
import { equippedAt, placeOf, readyWeapon } from "../../../src/game/items/gear.ts";
import { itemValue } from "../../../src/world/gear/describe.ts";
import { roundsLeft, weaponStats } from "../../../src/world/gear/weapon.ts";
import { stepAt, walkTo } from "./ways.ts";

export const WORTH_A_SHOT = 0.4;
const FINISHERS = ["burn", "hymn"];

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
  const { player, gear } = crawl;
  const isUseless = (weapon) => isKnownImmune(crawl, nearest, weapon);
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

/**
 * With nothing in sight, readies the dearest weapons in the pack. Against a monster, changes a blade
 * that it is known to be immune to, or that its description says won't keep it down.
 */
export function rearm(crawl, monster) {
  const { stacks } = crawl.gear;
  const willDo = ({ item }) =>
    !isKnownImmune(crawl, monster, item) &&
    (!has(monster, "rises") || FINISHERS.includes(weaponStats(item).damageType));
  const dearestFor = (hand) =>
    stacks
      .filter((stack) => placeOf(stack.item) === hand && (!monster || willDo(stack)))
      .sort((a, b) => itemValue(b.item) - itemValue(a.item))[0];
  if (monster && willDo(equippedAt(crawl.gear, "melee"))) return undefined;
  const wanted = (monster ? ["melee"] : HANDS).map(dearestFor);
  const index = stacks.findIndex((stack) => wanted.includes(stack) && !stack.isEquipped);
  return index >= 0 ? { type: "ready", index } : undefined;
}

function isKnownImmune({ lore }, { kind }, weapon) {
  return lore[kind]?.reactions[weaponStats(weapon).damageType] === "immune";
}

function oddsAgainst(crawl, monster) {
  return oddsOf(crawl, shotAt(crawl, monster)).any;
}

function fireAt(monster) {
  return { type: "fire", at: pointOf(monster) };
}
