/** The sums of the `d20` rule: a blow hits if d20 and its bonuses reach 11 and the armour. */
import { diceOf, type Roll, rolled } from "../../../content/vault/rolls.ts";
import type { Dice } from "../../../core/dice.ts";
import { clamp, sumOf } from "../../../core/numbers.ts";
import type { Creature } from "../../../world/vault/types.ts";
import type { Blow, Sum, Term } from "../events.ts";
import { isHelpless } from "../hero/conditions.ts";
import { equipped } from "../inventory/carrying.ts";
import { powerOf } from "../inventory/powers.ts";
import { hasMark } from "../roster.ts";
import type { Game } from "../state.ts";
import type { Turn } from "../turn.ts";

const D20 = diceOf(1, 20);
const UNARMOURED = 11;

export interface Bonus extends Term {
  /** It comes from something that the hero hasn't identified. */
  isSecret?: boolean;
}

export interface Attack {
  dice: Roll;
  toHit: Bonus[];
  toDamage: Bonus[];
}

export interface Defence {
  armour: number;
  /** What the attacker gains if the defender can't dodge. */
  exposure: number;
}

export function armourOf(game: Game): number {
  const worn = equipped(game, "armour");
  const fromWorn = worn ? worn.armour + worn.plus : 0;
  return game.state.hero.armour + fromWorn + powerOf(game, "protection");
}

export function heroDefence(game: Game): Defence {
  const exposure = isHelpless(game) ? game.pack.figures.helplessBonus : 0;
  return { armour: armourOf(game), exposure };
}

export function creatureDefence({ pack }: Game, creature: Creature): Defence {
  const isExposed = !creature.isAwake || hasMark(creature, "held");
  return { armour: creature.armour, exposure: isExposed ? pack.figures.helplessBonus : 0 };
}

/** An attack with nothing behind it but the attacker's level and skill. */
export function plainAttack(level: number, skill: number, dice: Roll): Attack {
  const toHit: Bonus[] = [
    { source: "level", amount: level },
    { source: "skill", amount: skill },
  ];
  return { dice, toHit, toDamage: [] };
}

export function rollBlow(dice: Dice, attack: Attack, { armour, exposure }: Defence): Blow {
  const aim = rollSum(dice, D20, [...attack.toHit, { source: "helpless", amount: exposure }]);
  const needs = UNARMOURED + armour;
  if (aim.total < needs) return { aim, needs, damage: null };
  const damage = rollSum(dice, attack.dice, attack.toDamage);
  return { aim, needs, damage: { ...damage, total: Math.max(0, damage.total) } };
}

/** Rolls a blow at the hero, and does nothing about it. */
export function blowAtHero(turn: Turn, by: { level: number; bonus: number }, damage: Roll): Blow {
  return rollBlow(turn.dice, plainAttack(by.level, by.bonus, damage), heroDefence(turn));
}

export function knownTotal(bonuses: readonly Bonus[]): number {
  return sumOf(bonuses, ({ amount, isSecret }) => (isSecret ? 0 : amount));
}

/** The chance of a hit, as far as the hero can tell. */
export function knownOdds({ toHit }: Attack, { armour, exposure }: Defence): number {
  const least = UNARMOURED + armour - exposure - knownTotal(toHit);
  return clamp(D20.sides + 1 - least, 0, D20.sides) / D20.sides;
}

function rollSum(dice: Dice, roll: Roll, bonuses: readonly Bonus[]): Sum {
  const total = rolled(dice, roll) + sumOf(bonuses, ({ amount }) => amount);
  return {
    dice: { ...roll },
    rolled: total - knownTotal(bonuses),
    isUnsure: bonuses.some(({ isSecret }) => isSecret),
    terms: bonuses
      .filter(({ amount, isSecret }) => amount !== 0 && !isSecret)
      .map(({ source, amount }) => ({ source, amount })),
    total,
  };
}
