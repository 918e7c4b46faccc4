/** What a throw, a zap or a spell would do to a creature, as far as the hero can tell. */
import { type Roll, raised } from "../../../content/vault/rolls.ts";
import { stepsBetween } from "../../../core/geometry.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import type { Spell } from "../../../world/pack/types.ts";
import type { Creature } from "../../../world/vault/types.ts";
import { spellsKnown } from "../hero/magic.ts";
import { strengthBonus } from "../hero/strength.ts";
import { carriedAs } from "../inventory/carrying.ts";
import { knowsKind } from "../knowledge/learning.ts";
import { traitsOf } from "../roster.ts";
import type { Carried, Game } from "../state.ts";
import { missileAttack } from "./attacks.ts";
import { creatureDefence, knownOdds, knownTotal } from "./blows.ts";
import { oddsPastSave } from "./saves.ts";
import { throwRefusal } from "./throwing.ts";

/** A command that has yet to be given its direction. */
export type Shot = { type: "throw" | "zap"; letter: string } | { type: "cast"; spell: string };

export interface Forecast {
  odds: number;
  /** Before any armour softens it. Null for a thing that wasn't made to be thrown. */
  damage: Roll | null;
  /** Whether it leaves out a plus that hasn't been identified. */
  isUnsure: boolean;
}

/** Null if the shot isn't one that simply hits or misses, or if to say would give a secret away. */
export function forecastOf(game: Game, shot: Shot, creatureId: number): Forecast | null {
  const target = game.state.floor.creatures.find(({ id }) => id === creatureId);
  if (!target) return null;
  if (shot.type === "cast") {
    const spell = spellsKnown(game).find(({ letter }) => letter === shot.spell);
    return spell ? magicForecast(game, spell.effects, target) : null;
  }
  const item = carriedAs(game, shot.letter);
  if (!item) return null;
  if (shot.type === "throw") return throwForecast(game, item, target);
  if (!knowsKind(game, item.kind) || (item.isKnown && item.charges <= 0)) return null;
  return magicForecast(game, itemKind(game.pack, item.kind).effects.zap, target);
}

function throwForecast(game: Game, item: Carried, target: Creature): Forecast | null {
  if (throwRefusal(game, item)) return null;
  const attack = missileAttack(game, item);
  const { class: itemClass } = itemKind(game.pack, item.kind);
  const isArm = itemClass === "weapon" || itemClass === "projectile";
  return {
    odds: knownOdds(game, attack, creatureDefence(game, target)),
    damage: isArm ? raised(attack.dice, knownTotal(attack.toDamage)) : null,
    isUnsure: attack.toHit.some(({ isSecret }) => isSecret),
  };
}

function magicForecast(game: Game, effects: Spell["effects"], target: Creature): Forecast | null {
  const [call, ...others] = effects;
  if (!call || others.length > 0) return null;
  const certain = (odds: number, damage: Roll) => ({ odds, damage, isUnsure: false });
  if (call.name === "sureMissile") return certain(1, call.amount);
  const odds = oddsPastSave(game, target);
  if (call.name === "magicMissile")
    return certain(odds, raised(call.amount, strengthBonus(game).damage));
  // A look tells that it resists some bolts, but not which.
  const mayResist = traitsOf(game, target).some(({ name }) => name === "resists");
  if (call.name !== "bolt" || mayResist) return null;
  const isInRange = stepsBetween(game.state.hero, target) <= game.pack.figures.boltRange;
  return certain(isInRange ? odds : 0, call.amount);
}
