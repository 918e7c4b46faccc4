/** Bots that play a wreck or a ruin through the player's commands, knowing only what the player would. */

import { MONSTERS } from "../../src/content/monsters.ts";
import { samePoint, stepsBetween } from "../../src/core/geometry.ts";
import { quarriesKnown, survivorsToReach } from "../../src/game/crawl/destinations.ts";
import { progressOf } from "../../src/game/crawl/planting.ts";
import { knownDraughts } from "../../src/game/crawl/secrets.ts";
import { stragglers } from "../../src/game/crawl/survivors.ts";
import { lookAround, monstersInSight } from "../../src/game/crawl/vision.ts";
import { LOW_HEALTH } from "../../src/game/guide/lead-in-wreck.ts";
import { equippedAt, medpatchesIn, placeOf, readyWeapon } from "../../src/game/items/gear.ts";
import { playAboard } from "../../src/game/voyage/boarding.ts";
import { exitOf } from "../../src/world/ruin/ruin.ts";
import { charge, dodge, fight, fightPlainly, rearm } from "./wrecks/fighting.ts";
import { leave, roam, walkTo } from "./wrecks/ways.ts";

const PATCH_BELOW = 11;
const EAT_BELOW = 18;
const LEAVE_BELOW = 13;
const REST_BELOW = 19;
/** After this many turns a bot gives up on whatever it is chasing, and makes for the airlock. */
const PATIENCE = 1500;
const LONG_PATIENCE = 3000;
/** A pause now and then breaks step with a monster that it is going round in circles with. */
const PAUSE_EVERY = 37;

/** Shoots from afar, heeds warnings, uses what it finds, and leaves when it runs low. */
export function careful(crawl) {
  return takeCare(crawl, crawl.player.health < LEAVE_BELOW && !hasPatch(crawl));
}

/** As `careful`, but it also readies the dearest weapons that it has, or the one that a monster calls for. */
export function veteran(crawl) {
  return wellArmed(crawl, careful(crawl));
}

/** Fights as `veteran` does, but goes out to sleep off every fight that has hurt it. */
export function patient(crawl) {
  return wellArmed(crawl, takeCare(crawl, crawl.player.health < REST_BELOW));
}

function wellArmed(crawl, command) {
  const [nearest] = inSight(crawl);
  const isUrgent = command.type === "patch" || nearest?.windUp;
  return (isUrgent ? undefined : rearm(crawl, nearest)) ?? command;
}

function takeCare(crawl, isSpent) {
  const monsters = inSight(crawl);
  if (crawl.player.health < PATCH_BELOW && hasPatch(crawl)) return { type: "patch" };
  const isDone = isSpent || crawl.turn > PATIENCE;
  const threats = isDone ? monsters.filter((one) => stepsBetween(one, crawl.player) < 3) : monsters;
  const fighting = dodge(crawl, monsters) ?? fight(crawl, threats);
  return fighting ?? (isDone ? leave(crawl) : (tidy(crawl) ?? explore(crawl)));
}

/**
 * Fights sensibly but without finesse: it never dodges, eats, dresses or reloads between fights. It
 * goes through the whole wreck, and patches or turns back only when the game warns of low health.
 */
export function newcomer(crawl) {
  const isLow = crawl.player.health <= LOW_HEALTH;
  if (isLow && hasPatch(crawl)) return { type: "patch" };
  if (crawl.turn > PATIENCE) return leave(crawl);
  return fightPlainly(crawl, inSight(crawl)) ?? (isLow ? leave(crawl) : explore(crawl));
}

/** Walks at everything that it sees, and never shoots or turns back. It does use its medpatches. */
export function reckless(crawl) {
  if (crawl.player.health <= LOW_HEALTH && hasPatch(crawl)) return { type: "patch" };
  if (crawl.turn > PATIENCE) return leave(crawl);
  return charge(crawl, inSight(crawl)) ?? explore(crawl);
}

/**
 * Fights as `careful` does, but for what it came for: it fetches keepsakes, hunts quarries, finds
 * survivors and searches at draughts, and leaves as soon as that is done. With nothing to do, it
 * sees everything, secret rooms and all.
 */
export function dutiful(crawl) {
  const monsters = inSight(crawl);
  const { player, purposes } = crawl;
  if (player.health < PATCH_BELOW && hasPatch(crawl)) return { type: "patch" };
  const isSpent = (player.health < LEAVE_BELOW && !hasPatch(crawl)) || crawl.turn > LONG_PATIENCE;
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

function inSight(crawl) {
  return monstersInSight(crawl, lookAround(crawl));
}

function hasPatch({ gear }) {
  return medpatchesIn(gear.stacks) !== undefined;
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
