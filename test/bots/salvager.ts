/** Bots that play a wreck or a ruin through the player's commands, knowing only what the player would. */

import { MONSTERS } from "../../src/content/monsters.ts";
import {
  cellsOf,
  EIGHT_WAYS,
  plus,
  pointOf,
  samePoint,
  stepsBetween,
} from "../../src/core/geometry.ts";
import { canStep, DistanceMap } from "../../src/core/paths.ts";
import { shotAt } from "../../src/game/crawl/attacks.ts";
import { chargeLane } from "../../src/game/crawl/minds/fighters.ts";
import { progressOf } from "../../src/game/crawl/planting.ts";
import { knownDraughts } from "../../src/game/crawl/secrets.ts";
import { isShielded, oddsOf } from "../../src/game/crawl/shooting.ts";
import { stragglers } from "../../src/game/crawl/survivors.ts";
import { canTouch, clearIn, isOccupied, walkableIn } from "../../src/game/crawl/terrain.ts";
import { lookAround, monstersInSight } from "../../src/game/crawl/vision.ts";
import { holderOf } from "../../src/game/crawl/walking.ts";
import { quarriesKnown, survivorsToReach } from "../../src/game/crawl/wayfinding.ts";
import { equippedAt, medpatchesIn, placeOf, readyWeapon } from "../../src/game/items/gear.ts";
import { spareGrams } from "../../src/game/items/handling.ts";
import { hasSeen } from "../../src/game/turns/memory.ts";
import { playAboard } from "../../src/game/voyage/boarding.ts";
import { itemGrams } from "../../src/world/gear/describe.ts";
import { roundsLeft, weaponStats } from "../../src/world/gear/weapon.ts";
import { exitOf } from "../../src/world/ruin/ruin.ts";

const PATCH_BELOW = 11;
const EAT_BELOW = 18;
const LEAVE_BELOW = 13;
const WORTH_A_SHOT = 0.4;
/** After this many turns a bot gives up on whatever it is chasing, and makes for the airlock. */
const PATIENCE = 1500;
const LONG_PATIENCE = 3000;
/** A pause now and then breaks step with a monster that it is going round in circles with. */
const PAUSE_EVERY = 37;
/** Most goals are this near, and finding one saves searching the whole deck. */
const NEAR_STEPS = 10;

/** Shoots from afar, heeds warnings, uses what it finds, and leaves when it runs low. */
export function careful(crawl) {
  const monsters = monstersInSight(crawl, lookAround(crawl));
  const hasPatch = medpatchesIn(crawl.gear.stacks) !== undefined;
  const { health } = crawl.player;
  if (health < PATCH_BELOW && hasPatch) return { type: "patch" };
  const isDone = (health < LEAVE_BELOW && !hasPatch) || crawl.turn > PATIENCE;
  const threats = isDone ? monsters.filter((one) => stepsBetween(one, crawl.player) < 3) : monsters;
  const fighting = dodge(crawl, monsters) ?? fight(crawl, threats);
  return fighting ?? (isDone ? leave(crawl) : (tidy(crawl) ?? explore(crawl)));
}

/**
 * Fights as `careful` does, but for what it came for: it fetches keepsakes, hunts quarries, finds
 * survivors and searches at draughts, and leaves as soon as that is done. With nothing to do, it
 * sees everything, secret rooms and all.
 */
export function dutiful(crawl) {
  const monsters = monstersInSight(crawl, lookAround(crawl));
  const hasPatch = medpatchesIn(crawl.gear.stacks) !== undefined;
  const { player, purposes } = crawl;
  if (player.health < PATCH_BELOW && hasPatch) return { type: "patch" };
  const isSpent = (player.health < LEAVE_BELOW && !hasPatch) || crawl.turn > LONG_PATIENCE;
  const isDone =
    purposes.length > 0 && purposes.every((purpose) => progressOf(crawl, purpose) !== "undone");
  const isLeaving = isSpent || isDone;
  const isNear = (monster) =>
    [player, ...crawl.survivors].some((one) => stepsBetween(one, monster) < 3);
  const threats = monsters.filter((one) => isNear(one) || (!isLeaving && isWorthChasing(one)));
  const fighting = dodge(crawl, monsters) ?? fight(crawl, threats);
  if (fighting) return fighting;
  if (isLeaving) return leaveTogether(crawl);
  if (crawl.turn % PAUSE_EVERY === PAUSE_EVERY - 1) return { type: "wait" };
  return tidy(crawl) ?? pursue(crawl) ?? roam(crawl) ?? search(crawl) ?? leaveTogether(crawl);
}

function isWorthChasing({ kind, quarry, loot }) {
  return quarry !== undefined || (MONSTERS[kind].mind !== "crier" && !loot);
}

function pursue(crawl) {
  const isKeepsake = ({ item }) => item.category === "keepsake";
  const piles = crawl.lastSeen.piles.filter(({ stacks }) => stacks.some(isKeepsake));
  const others = [...survivorsToReach(crawl), ...quarriesKnown(crawl)].map(({ at }) => at);
  return walkTo(crawl, [...piles, ...others]);
}

function search(crawl) {
  const draughts = knownDraughts(crawl);
  const isThere = draughts.some((cell) => samePoint(cell, crawl.player));
  return isThere ? { type: "search" } : walkTo(crawl, draughts);
}

/** Waits on the threshold for a survivor who has fallen behind. */
function leaveTogether(crawl) {
  const isBehind = stragglers(crawl).some(({ bearing }) => bearing !== "hiding");
  const isAtExit = stepsBetween(crawl.player, exitOf(crawl.wreck)) === 1;
  return isBehind && isAtExit && crawl.turn < LONG_PATIENCE ? { type: "wait" } : leave(crawl);
}

/** Walks at everything that it sees, and never shoots or patches. */
export function reckless(crawl) {
  if (crawl.turn > PATIENCE) return leave(crawl);
  const [nearest] = monstersInSight(crawl, lookAround(crawl));
  if (nearest && canTouch(crawl, crawl.player, nearest)) return stepAt(crawl, nearest);
  return (nearest && walkTo(crawl, [nearest])) ?? explore(crawl);
}

/** Plays the wreck in progress to its end, and returns the homecoming. */
export function playOut(voyage, bot, afterEach = (_command, _events) => {}) {
  for (let commands = 0; commands < 4 * PATIENCE; commands++) {
    const command = bot(voyage.crawl);
    const { events, homecoming } = playAboard(voyage, command);
    afterEach(command, events);
    if (homecoming) return homecoming;
  }
  throw new Error(`the bot is stuck on turn ${voyage.crawl.turn} in universe ${voyage.seed}`);
}

function dodge(crawl, monsters) {
  const { player } = crawl;
  const isThreatened = (cell) => monsters.some((monster) => threatens(crawl, monster, cell));
  if (!isThreatened(player) || holderOf(crawl)) return undefined;
  const isSafe = (way) => !isThreatened(plus(player, way)) && !isOccupied(crawl, plus(player, way));
  const step = EIGHT_WAYS.find((way) => canStep(player, way, clearIn(crawl)) && isSafe(way));
  return step && { type: "step", step };
}

function threatens(crawl, monster, cell) {
  const { mind } = MONSTERS[monster.kind];
  if (mind === "bomber") return monster.windUp && stepsBetween(monster, cell) <= 1;
  return mind === "charger" && chargeLane(crawl, monster).some((lane) => samePoint(lane, cell));
}

function fight(crawl, [nearest]) {
  if (!nearest) return undefined;
  const { player, gear, lore } = crawl;
  const shot = shotAt(crawl, nearest);
  const isUseless = (weapon) =>
    lore[nearest.kind]?.reactions[weaponStats(weapon).damageType] === "immune";
  const gun = readyWeapon(gear, "gun");
  const isBeside = canTouch(crawl, player, nearest);
  if (isBeside && !isUseless(readyWeapon(gear, "melee"))) return stepAt(crawl, nearest);
  if (isUseless(gun) || isShielded(nearest)) return walkTo(crawl, [nearest]);
  if (roundsLeft(gun) === 0) return { type: "reload" };
  if (oddsOf(crawl, shot).any >= WORTH_A_SHOT) return { type: "fire", at: pointOf(nearest) };
  return walkTo(crawl, [nearest]);
}

function tidy({ gear, player }) {
  if (readyWeapon(gear, "gun").spent > 0) return { type: "reload" };
  const isSpare = ({ item }) => item.category === "armour" && !equippedAt(gear, placeOf(item));
  const armour = gear.stacks.findIndex(isSpare);
  if (armour >= 0) return { type: "wear", index: armour };
  const food = gear.stacks.findIndex(({ item }) => item.category === "food");
  const isHungry = player.health + player.digesting < EAT_BELOW;
  return food >= 0 && isHungry ? { type: "eat", index: food } : undefined;
}

function explore(crawl) {
  return roam(crawl) ?? leave(crawl);
}

/** A step towards the nearest loot or unseen ground. */
function roam(crawl) {
  const { memory, wreck, player, gear } = crawl;
  const fits = ({ item, wasYours }) => !wasYours && itemGrams(item) <= spareGrams(gear);
  const loot = crawl.piles.filter(
    (pile) => hasSeen(memory, pile.x, pile.y) && pile.stacks.some(fits),
  );
  const isWalkable = walkableIn(crawl);
  const isEdge = ({ x, y }) =>
    hasSeen(memory, x, y) &&
    isWalkable(x, y) &&
    !samePoint({ x, y }, exitOf(wreck)) &&
    EIGHT_WAYS.some((way) => !hasSeen(memory, x + way.x, y + way.y));
  const goals = [...loot, ...cellsOf({ x: 0, y: 0, ...wreck.deck }).filter(isEdge)];
  return walkTo(
    crawl,
    goals.filter((goal) => !samePoint(goal, player)),
  );
}

function leave(crawl) {
  const holder = holderOf(crawl);
  return holder ? stepAt(crawl, holder) : walkTo(crawl, [exitOf(crawl.wreck)]);
}

function stepAt({ player }, cell) {
  return { type: "step", step: { x: cell.x - player.x, y: cell.y - player.y } };
}

/** One step towards the nearest goal, over cells that have been seen. */
function walkTo(crawl, goals) {
  const { player, memory, wreck } = crawl;
  const isWalkable = walkableIn(crawl);
  const isLeaving = goals.includes(exitOf(wreck));
  const isOpen = (x, y) =>
    isWalkable(x, y) && hasSeen(memory, x, y) && (isLeaving || !samePoint({ x, y }, exitOf(wreck)));
  if (goals.length === 0) return undefined;
  const flood = (limit) => new DistanceMap(wreck.deck, player, { ways: EIGHT_WAYS, isOpen, limit });
  const near = flood(NEAR_STEPS);
  const steps = goals.some((goal) => near.at(goal) < Infinity) ? near : flood(Infinity);
  let [cell] = goals
    .filter((goal) => steps.at(goal) < Infinity)
    .sort((a, b) => steps.at(a) - steps.at(b));
  if (!cell) return undefined;
  while (steps.at(cell) > 1) {
    const isBack = (way) =>
      canStep(cell, way, isOpen) && steps.at(plus(cell, way)) < steps.at(cell);
    cell = plus(cell, EIGHT_WAYS.find(isBack));
  }
  return stepAt(crawl, holderOf(crawl) ?? cell);
}
