/** The sums of a blow: whether it hits, by the rule for `combat`, and how hard. */
import { diceOf, type Roll, rolled } from "../../../content/vault/rolls.ts";
import type { Dice } from "../../../core/dice.ts";
import { clamp, sumOf } from "../../../core/numbers.ts";
import type { Creature } from "../../../world/vault/types.ts";
import type { Blow, Sum, Term } from "../events.ts";
import { isHelpless } from "../hero/conditions.ts";
import { evasionOf } from "../hero/skill.ts";
import { equipped } from "../inventory/carrying.ts";
import { powerOf } from "../inventory/powers.ts";
import { hasMark } from "../roster.ts";
import type { Game } from "../state.ts";
import type { Turn } from "../turn.ts";

export const D20 = diceOf(1, 20);
const UNARMOURED = 11;
const D100 = diceOf(1, 100);
/** Under `combat evasion`, a point of accuracy is worth this many of evasion. */
const ACCURACY_WEIGHT = 2;
const PERCENT_TO_HIT = { min: 5, max: 95 };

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
  /** With any armour that deflects. */
  evasion: number;
  /** Any that softens. */
  padding: number;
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
  return { ...guardOf(game, evasionOf(game), armourOf(game)), exposure };
}

export function creatureDefence(game: Game, creature: Creature): Defence {
  const isExposed = !creature.isAwake || hasMark(creature, "held");
  const exposure = isExposed ? game.pack.figures.helplessBonus : 0;
  return { ...guardOf(game, creature.evasion, creature.armour), exposure };
}

function guardOf({ pack }: Game, evasion: number, armour: number): Omit<Defence, "exposure"> {
  if (pack.rules.armourClass === "deflects") return { evasion: evasion + armour, padding: 0 };
  return { evasion, padding: Math.max(0, armour) };
}

/** An attack with nothing behind it but the attacker's skill and, under `combat d20`, level. */
export function plainAttack({ pack }: Game, level: number, skill: number, dice: Roll): Attack {
  const toHit: Bonus[] = [
    { source: "level", amount: pack.rules.combat === "d20" ? level : 0 },
    { source: "skill", amount: skill },
  ];
  return { dice, toHit, toDamage: [] };
}

export function rollBlow({ dice, pack }: Turn, attack: Attack, defence: Defence): Blow {
  const toHit = withExposure(attack, defence);
  const { aim, needs } =
    pack.rules.combat === "d20"
      ? { aim: rollSum(dice, D20, toHit), needs: UNARMOURED + defence.evasion }
      : aimPastEvasion(dice, toHit, defence.evasion);
  if (aim.total < needs) return { aim, needs, damage: null };
  const softened = defence.padding > 0 ? dice.int(0, defence.padding) : 0;
  const toDamage: Bonus[] = [...attack.toDamage, { source: "armour", amount: -softened }];
  const damage = rollSum(dice, attack.dice, toDamage);
  return { aim, needs, damage: { ...damage, total: Math.max(0, damage.total) } };
}

/** Rolls a blow at the hero, and does nothing about it. Where levels don't count, its level is skill. */
export function blowAtHero(turn: Turn, by: { level: number; bonus: number }, damage: Roll): Blow {
  const skill = by.bonus + (turn.pack.rules.combat === "d20" ? 0 : by.level);
  return rollBlow(turn, plainAttack(turn, by.level, skill, damage), heroDefence(turn));
}

export function knownTotal(bonuses: readonly Bonus[]): number {
  return sumOf(bonuses, ({ amount, isSecret }) => (isSecret ? 0 : amount));
}

/** The chance of a hit, as far as the hero can tell. */
export function knownOdds({ pack }: Game, attack: Attack, defence: Defence): number {
  const accuracy = knownTotal(withExposure(attack, defence));
  if (pack.rules.combat === "evasion") return percentToHit(accuracy, defence.evasion) / D100.sides;
  const least = UNARMOURED + defence.evasion - accuracy;
  return clamp(D20.sides + 1 - least, 0, D20.sides) / D20.sides;
}

function withExposure({ toHit }: Attack, { exposure }: Defence): Bonus[] {
  return [...toHit, { source: "helpless", amount: exposure }];
}

/** What is needed goes by what the hero knows. Any secret's worth is hidden in the roll. */
function aimPastEvasion(
  dice: Dice,
  toHit: readonly Bonus[],
  evasion: number,
): Omit<Blow, "damage"> {
  const known = percentToHit(knownTotal(toHit), evasion);
  const real = percentToHit(
    sumOf(toHit, ({ amount }) => amount),
    evasion,
  );
  const isSecret = toHit.some((bonus) => bonus.isSecret);
  const aim = rollSum(dice, D100, [{ source: "weapon", amount: real - known, isSecret }]);
  return { aim, needs: D100.sides + 1 - known };
}

function percentToHit(accuracy: number, evasion: number): number {
  const weight = ACCURACY_WEIGHT * Math.max(1, accuracy);
  const percent = Math.round((D100.sides * weight) / (weight + Math.max(0, evasion)));
  return clamp(percent, PERCENT_TO_HIT.min, PERCENT_TO_HIT.max);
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
