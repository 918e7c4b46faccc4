/** What a piece of armour guards against, how it wears, and what it is worth. */
import { ARMOUR_AFFIXES, type ArmourAffixEntry } from "../../content/affixes.ts";
import { ARMOUR, type Guards, type Slot } from "../../content/armour.ts";
import { ALL_DAMAGE, type Damage } from "../../content/damage.ts";
import { CONDITIONS } from "../../content/items.ts";
import { pow } from "../../core/maths.ts";
import { sumOf } from "../../core/numbers.ts";
import type { Armour } from "./item.ts";

/** A piece as it is when whole. */
export interface ArmourStats {
  slot: Slot;
  guards: Guards;
  durability: number;
  grams: number;
  stopsBleeding: boolean;
  anchors: boolean;
}

/** A piece in worn condition has this share of its kind's durability. */
const WORN_DURABILITY = 0.6;
const CREDITS_PER_POINT = 12;
const PRICE_EXPONENT = 1.25;
/** What each extra adds to a piece's price, counted as points of guard. */
const EXTRA_POINTS = { stopsBleeding: 1.5, anchors: 1, durability: 0.06 };
/** Mending a worn-out piece costs this share of its price. */
const FULL_MENDING = 0.5;

export function armourStats(armour: Armour): ArmourStats {
  const { slot, guards, durability, grams, stopsBleeding, anchors } = ARMOUR[armour.kind];
  const plain: ArmourStats = {
    slot,
    guards,
    durability: Math.round(durability * (armour.condition === "worn" ? WORN_DURABILITY : 1)),
    grams,
    stopsBleeding: stopsBleeding ?? false,
    anchors: anchors ?? false,
  };
  return armour.affixes.reduce((stats, affix) => withAffix(stats, ARMOUR_AFFIXES[affix]), plain);
}

function withAffix(stats: ArmourStats, affix: ArmourAffixEntry): ArmourStats {
  return {
    slot: stats.slot,
    guards: guardsFrom((type) => (stats.guards[type] ?? 0) + (affix.guards?.[type] ?? 0)),
    durability: Math.round(stats.durability * (affix.durability ?? 1)),
    grams: Math.round(stats.grams * (affix.weight ?? 1)),
    stopsBleeding: affix.stopsBleeding ?? stats.stopsBleeding,
    anchors: affix.anchors ?? stats.anchors,
  };
}

function guardsFrom(amountOf: (type: Damage) => number): Guards {
  const guarded = ALL_DAMAGE.filter((type) => amountOf(type) > 0);
  return Object.fromEntries(guarded.map((type) => [type, amountOf(type)]));
}

export function durabilityLeft(armour: Armour): number {
  return Math.max(0, armourStats(armour).durability - armour.wear);
}

export function isHalfWorn(armour: Armour): boolean {
  return durabilityLeft(armour) * 2 < armourStats(armour).durability;
}

/** What it guards as it now is: 1 less below half its durability, and nothing once worn out. */
export function currentGuards(armour: Armour): Guards {
  if (durabilityLeft(armour) === 0) return {};
  const { guards } = armourStats(armour);
  const lost = isHalfWorn(armour) ? 1 : 0;
  return guardsFrom((type) => (guards[type] ?? 0) - lost);
}

export function totalGuard(guards: Guards): number {
  return sumOf(ALL_DAMAGE, (type) => guards[type] ?? 0);
}

/** The price of the piece when whole: (guards + extras)^1.25, times the premium on its condition. */
export function armourValue(armour: Armour): number {
  const { guards, durability, stopsBleeding, anchors } = armourStats(armour);
  let points = totalGuard(guards) + durability * EXTRA_POINTS.durability;
  if (stopsBleeding) points += EXTRA_POINTS.stopsBleeding;
  if (anchors) points += EXTRA_POINTS.anchors;
  const premium = CONDITIONS[armour.condition].premium;
  return Math.round(CREDITS_PER_POINT * pow(points, PRICE_EXPONENT) * premium);
}

export function mendingCost(armour: Armour): number {
  const { durability } = armourStats(armour);
  const worn = durability - durabilityLeft(armour);
  // Dividing last keeps a whole answer whole, so that it isn't rounded up.
  return Math.ceil((armourValue(armour) * FULL_MENDING * worn) / durability);
}

/** Its price as it now is: less than whole by just what mending it would cost. */
export function armourWorth(armour: Armour): number {
  return armourValue(armour) - mendingCost(armour);
}
