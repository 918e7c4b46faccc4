/** How a fight with a monster stands, going only by what you know of it. */

import { type Damage, REACTIONS, type Reaction } from "../../content/damage.ts";
import { MONSTERS } from "../../content/monsters.ts";
import type { Range } from "../../core/dice.ts";
import { sumOf } from "../../core/numbers.ts";
import { currentGuards } from "../../world/gear/armour.ts";
import { weaponStats } from "../../world/gear/weapon.ts";
import { readyWeapon, wornArmour } from "../items/gear.ts";
import { meleeOdds, shotAt } from "./attacks.ts";
import { attackOf } from "./might.ts";
import { isUnwary, oddsOf } from "./shooting.ts";
import type { Crawl, Monster } from "./state.ts";
import { woundTo } from "./wounds.ts";

export interface Prospect {
  /** That the next attack lands. */
  chance: number;
  damageType: Damage;
  roll: Range;
  /** What plating, or your armour, takes off. */
  guard: number;
  /** By the next blow or pellet that lands. */
  dealt: Range;
  /** How many attacks must land to kill, not counting bleeding or fire. Infinity if none would. */
  hits: Range;
}

export interface WeaponProspect extends Prospect {
  pellets: number;
  isAmbush: boolean;
  /** Undefined until you have tried it. The sums then take it to be `normal`. */
  reaction: Reaction | undefined;
}

export function yourProspect(
  crawl: Crawl,
  monster: Monster,
  hand: "melee" | "gun",
): WeaponProspect {
  const { damage, damageType, ambushes, gun } = weaponStats(readyWeapon(crawl.gear, hand));
  const reaction = crawl.lore[monster.kind]?.reactions[damageType];
  const isAmbush = Boolean(ambushes) && isUnwary(monster);
  const pellets = gun?.pellets ?? 1;
  const dealtBy = (roll: number, isFirst: boolean) =>
    woundTo(monster.kind, damageType, roll, isAmbush && isFirst, reaction ?? "normal").dealt;
  const hitsBy = (roll: number, landing: number) => {
    const left = monster.health - landing * dealtBy(roll, true);
    return left <= 0 ? 1 : 1 + Math.ceil(left / (landing * dealtBy(roll, false)));
  };
  const isTurned = damageType !== "pierce" && REACTIONS[reaction ?? "normal"] > 0;
  return {
    chance: gun ? oddsOf(crawl, shotAt(crawl, monster)).any : meleeOdds(crawl, monster),
    damageType,
    roll: damage,
    guard: isTurned ? MONSTERS[monster.kind].plating : 0,
    dealt: { min: dealtBy(damage.min, true), max: dealtBy(damage.max, true) },
    hits: { min: hitsBy(damage.max, pellets), max: hitsBy(damage.min, 1) },
    pellets,
    isAmbush,
    reaction,
  };
}

/** Undefined for a monster that has no attack. */
export function itsProspect(crawl: Crawl, monster: Monster): Prospect | undefined {
  const { mind } = MONSTERS[monster.kind];
  const attack = attackOf(crawl, monster);
  if (!attack) return undefined;
  const { damage, damageType, gun, accuracy } = attack;
  const { player, gear } = crawl;
  const guard = sumOf(wornArmour(gear), (armour) => currentGuards(armour)[damageType] ?? 0);
  const dealt = { min: Math.max(1, damage.min - guard), max: Math.max(1, damage.max - guard) };
  const touch = monster.isLatched || mind === "bomber" ? 1 : accuracy;
  return {
    chance: gun ? oddsOf(crawl, { ...attack, gun, by: monster, toward: player }).any : touch,
    damageType,
    roll: damage,
    guard,
    dealt,
    hits: { min: Math.ceil(player.health / dealt.max), max: Math.ceil(player.health / dealt.min) },
  };
}
