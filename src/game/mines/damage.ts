/** What blows are worth. These read a view's hero, so a look shows just what the rules will roll. */
import { DEMON_ROLLS, demonKind } from "../../content/mines/demons.ts";
import {
  CHARGE_BONUS,
  HERO_ROLLS,
  QUALITY_BONUS,
  TEMPER_BONUS,
  VORPAL_BONUS,
} from "../../content/mines/hero.ts";
import { HAMMER, HEAVY_WEAPONS, type MineWeapon, VORPAL } from "../../content/mines/weapons.ts";
import type { Range } from "../../core/dice.ts";
import type { HeroView } from "./view.ts";

type Fighter = Pick<HeroView, "level" | "temper" | "wielded" | "weapons" | "charge" | "wasHit">;

/** From `min` to `max`, a blow is `1 + two rolls of 0..die + quality + charge + temper`. */
export interface DamageSum extends Range {
  die: number;
  quality: number;
  charge: number;
  temper: number;
  /** It has halved the die. */
  isFuzzy: boolean;
}

/** Your next blow. The charge is counted, though it holds only along your `heading`. */
export function damageOf(hero: Fighter, weapon: MineWeapon = hero.wielded): DamageSum {
  const { level } = hero;
  const grade = hero.weapons[weapon] ?? 0;
  const isFuzzy = hero.wasHit && hero.temper === "calm" && HEAVY_WEAPONS.includes(weapon);
  const die = isFuzzy ? Math.floor(level / 2) : level;
  const quality = QUALITY_BONUS * grade + (grade === VORPAL ? VORPAL_BONUS * level : 0);
  const charge = weapon === "sword" ? CHARGE_BONUS * hero.charge * level : 0;
  const temper = TEMPER_BONUS[hero.temper] * level;
  const min = 1 + quality + charge + temper;
  return { min, max: min + HERO_ROLLS * die, die, quality, charge, temper, isFuzzy };
}

export function demonDamage(level: number): Range {
  const { roll } = demonKind(level);
  return { min: 1 + DEMON_ROLLS * roll.min, max: 1 + DEMON_ROLLS * roll.max };
}

/** The chance that a warhammer's blow which doesn't kill a demon pushes it. */
export function pushChance(quality: number, demonLevel: number): number {
  const weight = quality + HAMMER.weight;
  return weight / (weight + demonLevel);
}
