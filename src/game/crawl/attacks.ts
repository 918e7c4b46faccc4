/** Your two weapons. */
import { type Point, samePoint } from "../../core/geometry.ts";
import { roundsLeft, type WeaponStats, weaponStats } from "../../world/gear/weapon.ts";
import { readyWeapon } from "../items/gear.ts";
import { strike } from "./harm.ts";
import { isUnwary, type Shot, shoot } from "./shooting.ts";
import type { Crawl, Monster } from "./state.ts";
import { canTouch, has, isDisguised, monsterAt, standing } from "./terrain.ts";
import { type Cost, isOver, refuse, sighting, type Turn } from "./turn.ts";
import { makeYourNoise, provoke } from "./waking.ts";
import { hurtPlayer } from "./wounds.ts";

const MELEE_NOISE = 3;
/** What a live monster does to whoever strikes it. */
const TOUCH_SHOCK = { min: 2, max: 3 };

/** The chance that your next blow lands on a monster. */
export function meleeOdds(crawl: Crawl, monster: Monster): number {
  return isUnwary(monster) ? 1 : weaponStats(readyWeapon(crawl.gear, "melee")).accuracy;
}

export function swing(turn: Turn, target: Monster): Cost {
  const { crawl } = turn;
  const stats = weaponStats(readyWeapon(crawl.gear, "melee"));
  const isSwept = (other: Monster) => other !== target && canTouch(crawl, crawl.player, other);
  for (const monster of [target, ...(stats.sweeps ? standing(crawl).filter(isSwept) : [])]) {
    if (monster.health > 0 && !isOver(turn)) swingAt(turn, monster, stats);
  }
  makeYourNoise(turn, MELEE_NOISE);
  return "turn";
}

function swingAt(turn: Turn, monster: Monster, stats: WeaponStats): void {
  const { crawl, dice } = turn;
  const seen = sighting(turn, monster);
  if (!dice.chance(meleeOdds(crawl, monster))) {
    provoke(turn, monster);
    turn.events.push({ type: "missed", monster: seen });
    return;
  }
  strike(turn, monster, {
    damageType: stats.damageType,
    from: crawl.player,
    by: crawl.player,
    rolls: [dice.roll(stats.damage)],
    isPotent: stats.potent,
    isAmbush: stats.ambushes && isUnwary(monster),
  });
  if (has(monster, "live")) {
    turn.events.push({ type: "zapped", monster: seen });
    hurtPlayer(turn, seen, "shock", dice.roll(TOUCH_SHOCK));
  }
}

/** The shot that your gun would fire at a cell. */
export function shotAt(crawl: Crawl, toward: Point): Shot & { gun: { noise: number } } {
  const { gun, ...stats } = weaponStats(readyWeapon(crawl.gear, "gun"));
  if (!gun) throw new Error("the weapon in the gun hand isn't a gun");
  const spread = gun.spread * (1 - crawl.boons.aim);
  return { ...stats, by: crawl.player, toward, gun: { ...gun, spread } };
}

export function fire(turn: Turn, at: Point): Cost {
  const { crawl } = turn;
  const weapon = readyWeapon(crawl.gear, "gun");
  if (roundsLeft(weapon) === 0) return refuse(turn, "empty");
  if (samePoint(at, crawl.player)) return refuse(turn, "noAim");
  weapon.spent++;
  const shot = shotAt(crawl, at);
  const target = monsterAt(crawl, at);
  const aimedAt = target && !isDisguised(target) ? sighting(turn, target) : undefined;
  const afterShot = turn.events.length + 1;
  const victims = shoot(turn, shot);
  if (target && aimedAt?.isSeen && !victims.includes(target)) {
    // The miss comes before whatever the stray shot did, which may have killed the target anyway.
    turn.events.splice(afterShot, 0, { type: "missed", monster: aimedAt });
  } else if (turn.events.length === afterShot) {
    turn.events.push({ type: "missed" });
  }
  makeYourNoise(turn, shot.gun.noise);
  return "turn";
}

export function reload(turn: Turn): Cost {
  const weapon = readyWeapon(turn.crawl.gear, "gun");
  if (weapon.spent === 0) return refuse(turn, "loaded");
  weapon.spent = 0;
  turn.events.push({ type: "reloaded", weapon });
  return "turn";
}
