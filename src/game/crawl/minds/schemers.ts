/** Minds that would rather not fight you themselves. */

import { MONSTERS, type MonsterKind } from "../../../content/monsters.ts";
import { type Point, stepsBetween, stepToward } from "../../../core/geometry.ts";
import { itemValue } from "../../../world/gear/describe.ts";
import { type Gear, type Possession, split } from "../../items/gear.ts";
import { isKit } from "../../items/loss.ts";
import { addMonster } from "../begin.ts";
import { heal } from "../effects.ts";
import { fullHealthOf } from "../might.ts";
import type { Monster } from "../state.ts";
import { canTouch, standing } from "../terrain.ts";
import { report, sighting } from "../turn.ts";
import { makeNoise } from "../waking.ts";
import { attack, hunter } from "./fighters.ts";
import type { Hunt } from "./hunt.ts";

/** How many steps a timid monster likes to keep between you. */
const SAFE_DISTANCE = 4;
const HOWL = { loudness: 40, turnsBetween: 15 };
const MENDING = { health: 4, reach: 5, company: 12 };
const BROOD = { kind: "rust-mite" as MonsterKind, turnsBetween: 4, most: 6, reach: 14 };

/** Shadows you from a safe distance, and howls whenever it has the breath and you in sight. */
export function crier(hunt: Hunt, monster: Monster): void {
  const { turn } = hunt;
  if (monster.windUp) {
    delete monster.windUp;
    monster.cooldown = HOWL.turnsBetween;
    report(turn, monster, "howls");
    makeNoise(turn, monster, HOWL.loudness);
  } else if (monster.cooldown === 0 && turn.sight.has(monster.x, monster.y)) {
    monster.windUp = stepToward(monster, turn.crawl.player);
    report(turn, monster, "windsUp");
  } else {
    keepDistance(hunt, monster);
  }
}

/** Mends the machines round it. With none left to hide behind, it fights. */
export function mender(hunt: Hunt, monster: Monster): void {
  const isAlly = (other: Monster) =>
    MONSTERS[other.kind].body === "machine" &&
    MONSTERS[other.kind].mind !== "mender" &&
    other.awareness === "hunting" &&
    stepsBetween(other, monster) <= MENDING.company;
  const allies = standing(hunt.turn.crawl).filter(isAlly);
  const patient = allies.find(
    (ally) => ally.health < fullHealthOf(ally) && stepsBetween(ally, monster) <= MENDING.reach,
  );
  if (patient) {
    heal(hunt.turn, patient, MENDING.health);
    report(hunt.turn, monster, "mends");
  } else if (allies.length > 0) {
    keepDistance(hunt, monster);
  } else {
    hunter(hunt, monster);
  }
}

/** Hatches young while you are near, up to a limit. */
export function breeder(hunt: Hunt, monster: Monster): void {
  const { crawl, dice } = hunt.turn;
  const isNear = (other: Point) => stepsBetween(other, monster) <= BROOD.reach;
  const young = crawl.monsters.filter((other) => other.kind === BROOD.kind && isNear(other));
  const cells = hunt.waysOut(monster);
  if (monster.cooldown > 0 || !isNear(crawl.player)) return;
  if (young.length >= BROOD.most || cells.length === 0) return;
  addMonster(crawl, BROOD.kind, dice.pick(cells)).awareness = "hunting";
  monster.cooldown = BROOD.turnsBetween;
  report(hunt.turn, monster, "hatches");
}

/** Takes one thing and runs. It fights only when cornered, or when you have nothing that it wants. */
export function thief(hunt: Hunt, monster: Monster): void {
  const { turn } = hunt;
  const { gear, player } = turn.crawl;
  const isBeside = canTouch(turn.crawl, monster, player);
  if (monster.loot) {
    if (!hunt.retreat(monster) && isBeside) attack(turn, monster);
    return;
  }
  const prize = dearestIn(gear);
  if (!prize || !isBeside) {
    hunter(hunt, monster);
    return;
  }
  const { item, count } = split(gear.stacks, prize, 1);
  monster.loot = { item, count };
  turn.events.push({ type: "stole", monster: sighting(turn, monster), stack: monster.loot });
}

/** Never what you are using, a keepsake, or your own torch or rivet gun. */
function dearestIn(gear: Gear): Possession | undefined {
  const loose = gear.stacks.filter(
    (stack) => !stack.isEquipped && !isKit(stack) && stack.item.category !== "keepsake",
  );
  return loose.sort((a, b) => itemValue(b.item) - itemValue(a.item))[0];
}

function keepDistance(hunt: Hunt, monster: Monster): void {
  const steps = hunt.stepsToPlayer(monster);
  if (steps < SAFE_DISTANCE) hunt.retreat(monster);
  else if (steps > SAFE_DISTANCE) hunt.approach(monster);
}
