/** Minds that attack you themselves. */

import { MONSTERS } from "../../../content/monsters.ts";
import {
  isAmong,
  type Point,
  plus,
  pointOf,
  samePoint,
  stepsBetween,
  stepToward,
} from "../../../core/geometry.ts";
import { canStep } from "../../../core/paths.ts";
import { heal, stun } from "../effects.ts";
import { burst, strike } from "../harm.ts";
import { attackOf } from "../might.ts";
import { oddsOf, shoot } from "../shooting.ts";
import type { Crawl, Monster } from "../state.ts";
import { hurtSurvivor, maulSurvivor } from "../survivors.ts";
import { canTouch, clearIn, has, isOccupied, monsterAt, survivorAt } from "../terrain.ts";
import { report, type Turn } from "../turn.ts";
import { isWithinLamp, LAMP_RADIUS } from "../vision.ts";
import type { Hunt } from "./hunt.ts";

/** A gunner holds its fire for better odds than this. */
const WORTHWHILE_ODDS = 0.3;
const RELOADING_TURNS = 2;
const CHARGE = { shortest: 2, longest: 8, overrun: 3, multiplier: 2 };

export function hunter(hunt: Hunt, monster: Monster): void {
  const { turn } = hunt;
  const isBeside = () => canTouch(turn.crawl, monster, turn.crawl.player);
  if (!isBeside()) {
    delete monster.isLatched;
    if (maulSurvivor(turn, monster)) return;
    hunt.approach(monster);
    if (MONSTERS[monster.kind].pace !== "fast") return;
  }
  if (isBeside()) attack(turn, monster);
  else hunt.approach(monster);
}

export function attack(turn: Turn, monster: Monster): void {
  const blow = attackOf(turn.crawl, monster);
  if (!blow) return;
  if (!monster.isLatched && !turn.dice.chance(blow.accuracy)) {
    report(turn, monster, "misses");
    return;
  }
  const { damageType, damage } = blow;
  const rolls = [turn.dice.roll(damage)];
  const dealt = strike(turn, turn.crawl.player, { damageType, from: monster, by: monster, rolls });
  if (!has(monster, "latches") || turn.crawl.player.health === 0) return;
  heal(turn, monster, dealt);
  if (!monster.isLatched) report(turn, monster, "latches");
  monster.isLatched = true;
}

/** Empties its magazine at you, then pauses to reload. It never fires from beyond your lamp. */
export function gunner(hunt: Hunt, monster: Monster): void {
  const { turn } = hunt;
  const { player } = turn.crawl;
  const { pace } = MONSTERS[monster.kind];
  const weapon = attackOf(turn.crawl, monster);
  if (!weapon?.gun) return;
  if (monster.cooldown > 0) {
    if (has(monster, "wary") && monster.cooldown === RELOADING_TURNS) hunt.retreat(monster);
    return;
  }
  const shot = { ...weapon, gun: weapon.gun, by: monster, toward: pointOf(player) };
  const hasLine =
    isWithinLamp(player, monster, LAMP_RADIUS) && oddsOf(turn.crawl, shot).any >= WORTHWHILE_ODDS;
  if (!hasLine) {
    if (pace !== "still") hunt.approach(monster);
    return;
  }
  if (!shoot(turn, shot).includes(player)) report(turn, monster, "misses");
  monster.spent++;
  if (monster.spent < weapon.gun.magazine || monster.health === 0 || player.health === 0) return;
  monster.spent = 0;
  monster.cooldown = RELOADING_TURNS + 1;
  report(turn, monster, "reloads");
}

/** Swells for a turn beside you, which is time enough to step away. */
export function bomber(hunt: Hunt, monster: Monster): void {
  const { turn } = hunt;
  if (monster.windUp) {
    burst(turn, monster);
  } else if (canTouch(turn.crawl, monster, turn.crawl.player)) {
    monster.windUp = stepToward(monster, turn.crawl.player);
    report(turn, monster, "swells");
  } else {
    hunt.approach(monster);
  }
}

/** Takes a turn to line up, and can't turn once it has. */
export function charger(hunt: Hunt, monster: Monster): void {
  const { turn } = hunt;
  const { player } = turn.crawl;
  if (monster.windUp) {
    charge(turn, monster);
    return;
  }
  const facing = { ...monster, windUp: stepToward(monster, player) };
  const steps = stepsBetween(monster, player);
  const isInRange = steps >= CHARGE.shortest && steps <= CHARGE.longest;
  const lane = isInRange ? chargeLane(turn.crawl, facing) : [];
  if (!isAmong(player, lane) || !turn.sight.has(monster.x, monster.y)) {
    hunter(hunt, monster);
    return;
  }
  monster.windUp = facing.windUp;
  report(turn, monster, "lowersHorn");
}

/** The cells that a monster which has lined up will run through, ending at anyone in its way. */
export function chargeLane(crawl: Crawl, { x, y, windUp }: Monster): Point[] {
  const lane: Point[] = [];
  let cell = { x, y };
  while (windUp && lane.length < CHARGE.longest + CHARGE.overrun) {
    if (!canStep(cell, windUp, clearIn(crawl))) break;
    cell = plus(cell, windUp);
    lane.push(cell);
    if (isOccupied(crawl, cell)) break;
  }
  return lane;
}

function charge(turn: Turn, monster: Monster): void {
  const { crawl, dice } = turn;
  const lane = chargeLane(crawl, monster);
  const end = lane.at(-1) ?? monster;
  const victim = samePoint(end, crawl.player) ? crawl.player : monsterAt(crawl, end);
  const survivor = survivorAt(crawl, end);
  const blow = attackOf(crawl, monster);
  report(turn, monster, "charges");
  delete monster.windUp;
  Object.assign(monster, lane.findLast((cell) => !isOccupied(crawl, cell)) ?? {});

  if (victim && victim !== monster && blow) {
    const rolls = [dice.roll(blow.damage) * CHARGE.multiplier];
    strike(turn, victim, { damageType: blow.damageType, from: monster, by: monster, rolls });
  } else if (survivor && blow) {
    hurtSurvivor(turn, survivor, blow.damageType, dice.roll(blow.damage), monster);
  } else if (lane.length < CHARGE.longest + CHARGE.overrun) {
    stun(turn, monster, "staggered");
  }
}
