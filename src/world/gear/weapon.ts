/** What a weapon does and what it is worth. */
import { WEAPON_AFFIXES, type WeaponAffixEntry } from "../../content/affixes.ts";
import type { Damage } from "../../content/damage.ts";
import { CONDITIONS } from "../../content/items.ts";
import { type GunStats, type Hand, WEAPONS, type WeaponKind } from "../../content/weapons.ts";
import type { Range } from "../../core/dice.ts";
import { atan2, pow, RADIANS_PER_DEGREE } from "../../core/maths.ts";
import type { Weapon } from "./item.ts";

export interface WeaponStats {
  hand: Hand;
  damageType: Damage;
  damage: Range;
  accuracy: number;
  grams: number;
  potent: boolean;
  sweeps: boolean;
  ambushes: boolean;
  gun?: GunStats;
}

const CREDITS_PER_POINT = 9;
const PRICE_EXPONENT = 1.5;
/** A gun is priced by its odds against a target this many cells away. */
const PRICING_DISTANCE = 4;
/** What each extra adds to a weapon's price, counted as points of damage. */
const EXTRA_POINTS = { potent: 1, sweeps: 1.2, ambushes: 0.8, fast: 1, round: 0.1, cell: 0.08 };

export function handOf(kind: WeaponKind): Hand {
  return WEAPONS[kind].gun ? "gun" : "melee";
}

export function weaponStats(weapon: Weapon): WeaponStats {
  const { damageType, damage, accuracy, grams, gun, sweeps, ambushes } = WEAPONS[weapon.kind];
  const plain: WeaponStats = {
    hand: handOf(weapon.kind),
    damageType,
    damage: weapon.condition === "worn" ? softened(damage) : damage,
    accuracy,
    grams,
    potent: false,
    sweeps: sweeps ?? false,
    ambushes: ambushes ?? false,
    gun,
  };
  return weapon.affixes.reduce((stats, affix) => withAffix(stats, WEAPON_AFFIXES[affix]), plain);
}

function softened({ min, max }: Range): Range {
  return { min: Math.max(1, min - 1), max: max - 1 };
}

function withAffix(stats: WeaponStats, affix: WeaponAffixEntry): WeaponStats {
  return {
    ...stats,
    damage: {
      min: stats.damage.min + (affix.minDamage ?? 0),
      max: stats.damage.max + (affix.maxDamage ?? 0),
    },
    accuracy: Math.min(1, stats.accuracy + (affix.accuracy ?? 0)),
    grams: Math.round(stats.grams * (affix.weight ?? 1)),
    potent: affix.potent ?? stats.potent,
    sweeps: affix.sweeps ?? stats.sweeps,
    ambushes: affix.ambushes ?? stats.ambushes,
    gun: stats.gun && gunWithAffix(stats.gun, affix),
  };
}

function gunWithAffix(gun: GunStats, affix: WeaponAffixEntry): GunStats {
  return {
    ...gun,
    spread: Math.round(gun.spread * (affix.spread ?? 1) * 10) / 10,
    magazine: gun.magazine * (affix.magazine ?? 1),
    range: gun.range + (affix.range ?? 0),
    noise: Math.ceil(gun.noise * (affix.noise ?? 1)),
    fast: affix.fast ?? gun.fast,
  };
}

export function roundsLeft(weapon: Weapon): number {
  return Math.max(0, (weaponStats(weapon).gun?.magazine ?? 0) - weapon.spent);
}

/** The mean damage of a blow, or of a shot whose every pellet lands. */
export function averageDamage({ damage, gun }: WeaponStats): number {
  return ((damage.min + damage.max) / 2) * (gun?.pellets ?? 1);
}

/** How often a blow lands; for a gun, each pellet at a typical distance. */
function sureness({ accuracy, gun }: WeaponStats): number {
  if (!gun) return accuracy;
  return Math.min(1, atan2(0.5, PRICING_DISTANCE) / (gun.spread * RADIANS_PER_DEGREE));
}

/** (average damage × sureness + extras)^1.5, times the premium on its condition. */
export function weaponValue(weapon: Weapon): number {
  const stats = weaponStats(weapon);
  const points = averageDamage(stats) * sureness(stats) + extraPoints(stats);
  const premium = CONDITIONS[weapon.condition].premium;
  return Math.round(CREDITS_PER_POINT * pow(points, PRICE_EXPONENT) * premium);
}

function extraPoints({ potent, sweeps, ambushes, gun }: WeaponStats): number {
  let points = 0;
  if (potent) points += EXTRA_POINTS.potent;
  if (sweeps) points += EXTRA_POINTS.sweeps;
  if (ambushes) points += EXTRA_POINTS.ambushes;
  if (gun?.fast) points += EXTRA_POINTS.fast;
  if (gun) points += gun.magazine * EXTRA_POINTS.round + gun.range * EXTRA_POINTS.cell;
  return points;
}
