/** What goes into the hero's blows. */
import { exactly, type Roll } from "../../../content/vault/rolls.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import type { Item } from "../../../world/vault/types.ts";
import { accuracyOf } from "../hero/skill.ts";
import { strengthBonus } from "../hero/strength.ts";
import { equipped } from "../inventory/carrying.ts";
import { powersAtWork } from "../inventory/powers.ts";
import type { Carried, Game } from "../state.ts";
import { type Attack, type Bonus, plainAttack } from "./blows.ts";

/** With the wielded weapon, or bare hands. Rings help only a weapon. */
export function handAttack(game: Game): Attack {
  const weapon = equipped(game, "weapon");
  if (!weapon) return unaided(game, game.pack.hero.attacks[0] ?? exactly(0));
  const attack = unaided(game, wieldedDice(game, weapon));
  addPluses(attack, "weapon", weapon);
  attack.toHit.push(...ringBonuses(game, "accuracy"));
  attack.toDamage.push(...ringBonuses(game, "damage"));
  return attack;
}

export function missileAttack(game: Game, missile: Item): Attack {
  const launcher = launcherFor(game, missile);
  const attack = unaided(game, thrownDice(game, missile));
  const { class: itemClass } = itemKind(game.pack, missile.kind);
  if (itemClass === "weapon" || itemClass === "projectile") addPluses(attack, "weapon", missile);
  if (launcher) addPluses(attack, "launcher", launcher);
  return attack;
}

/** The wielded weapon, if it fires that missile. */
export function launcherFor(game: Game, missile: Item): Carried | undefined {
  const weapon = equipped(game, "weapon");
  return weapon?.kind === itemKind(game.pack, missile.kind).fired?.from ? weapon : undefined;
}

export function wieldedDice({ state, pack }: Game, item: Item): Roll {
  return state.knowledge[item.kind]?.guise.damage ?? itemKind(pack, item.kind).damage;
}

export function thrownDice(game: Game, missile: Item): Roll {
  const { fired, thrown } = itemKind(game.pack, missile.kind);
  return fired && launcherFor(game, missile) ? fired.damage : thrown;
}

function unaided(game: Game, dice: Roll): Attack {
  const { hit, damage } = strengthBonus(game);
  const attack = plainAttack(game, game.state.hero.level, accuracyOf(game), dice);
  attack.toHit.push({ source: "strength", amount: hit });
  attack.toDamage.push({ source: "strength", amount: damage });
  return attack;
}

function addPluses(attack: Attack, source: Bonus["source"], item: Item): void {
  attack.toHit.push({ source, amount: item.plus, isSecret: !item.isKnown });
  attack.toDamage.push({ source, amount: item.damagePlus, isSecret: !item.isKnown });
}

/** Any unidentified ring may be helping, so each counts as a secret whether it is or not. */
function ringBonuses(game: Game, power: "accuracy" | "damage"): Bonus[] {
  const bonuses = powersAtWork(game, power).map(
    ({ item, amount }): Bonus => ({ source: "rings", amount, isSecret: !item.isKnown }),
  );
  const isUnsure = [equipped(game, "left"), equipped(game, "right")].some(
    (ring) => ring && !ring.isKnown,
  );
  return isUnsure ? [...bonuses, { source: "rings", amount: 0, isSecret: true }] : bonuses;
}
