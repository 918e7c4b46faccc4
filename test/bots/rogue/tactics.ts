/** What the bot does with an enemy in sight. Each function gives a command, or nothing. */
import { isClearCode, TERRAIN } from "../../../src/content/vault/terrain.ts";
import {
  EIGHT_WAYS,
  plus,
  samePoint,
  stepsBetween,
  stepToward,
} from "../../../src/core/geometry.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { canCross } from "../../../src/game/vault/ground.ts";
import { chartedAt } from "../../../src/game/vault/trips/ways.ts";
import {
  anyOf,
  BOLTS,
  BOW,
  ESCAPES,
  HEALING,
  inSlot,
  isUnder,
  MISSILES,
  mean,
  using,
  WEAPON_STICKS,
} from "./pack-sense.ts";

const BOLT_RANGE = 6;
/** Any nearer, and there is no time to change weapons twice. */
const BOW_RANGE = 5;

export function canStrike(view, foe) {
  const step = stepToward(view.hero, foe);
  return stepsBetween(view.hero, foe) === 1 && canCross(view.rows, view.diagonals, view.hero, step);
}

/** Whether a bad round or two could be the end. */
export function isDesperate({ hero }, foe) {
  const round = foe.facts ? sumOf(foe.facts.attacks, mean) : hero.fullHealth / 5;
  return hero.health <= Math.min(2 * round, hero.fullHealth * 0.6);
}

export function lastResort(view) {
  const remedy = anyOf(view, [...HEALING, ...ESCAPES]);
  if (remedy && !(remedy.kind === "potion/haste self" && isUnder(view, "hasted")))
    return using(remedy);
  const gamble = view.inventory.find((item) => !item.kind && item.class === "potion");
  return gamble && using(gamble);
}

/** Known sticks are kept for a foe that would win; others are tried on the first that comes. */
export function zapAt(view, foe, isSpent) {
  const aim = aimAt(view, foe);
  if (!aim) return undefined;
  const stick = view.inventory.find((item) => {
    if (item.class !== "stick" || isSpent(item)) return false;
    if (!item.kind) return !item.name.includes("called") || isDesperate(view, foe);
    if (BOLTS.includes(item.kind) && stepsBetween(view.hero, foe) > BOLT_RANGE) return false;
    if (item.kind === "stick/drain life" && view.hero.health < 2 * (foe.facts?.health ?? Infinity))
      return false;
    const isHexed = foe.facts?.marks.some((mark) => mark === "slowed" || mark === "cancelled");
    return WEAPON_STICKS.includes(item.kind) && !isHexed && isOutmatched(view, foe);
  });
  return stick && { type: "zap", letter: stick.letter, aim };
}

export function shootAt(view, foe) {
  const aim = aimAt(view, foe);
  const missile = anyOf(view, MISSILES);
  const distance = stepsBetween(view.hero, foe);
  if (!aim || !missile || missile.slot || distance < 2) return undefined;
  const held = inSlot(view, "weapon");
  if (held?.kind === BOW && distance === 2) return undefined;
  const bow = anyOf(view, [BOW]);
  const isWorthDrawing = missile.kind === "weapon/arrow" && distance >= BOW_RANGE;
  if (isWorthDrawing && bow && !bow.slot && !held?.isCursed)
    return { type: "wield", letter: bow.letter };
  return { type: "throw", letter: missile.letter, aim };
}

export function isOutmatched({ hero }, { facts }) {
  if (!facts) return false;
  const rounds = facts.health / Math.max(0.1, facts.yourOdds * mean(hero.damage));
  return rounds * facts.itsOdds * sumOf(facts.attacks, mean) > hero.health / 2;
}

const isFlownOver = (code) => isClearCode(code) && code !== TERRAIN.doorway;

export function aimAt(view, foe) {
  return EIGHT_WAYS.find((way) => {
    let cell = plus(view.hero, way);
    while (!samePoint(cell, foe) && isFlownOver(chartedAt(view, cell))) cell = plus(cell, way);
    return samePoint(cell, foe);
  });
}
