import { raised } from "../../../content/vault/rolls.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import { handAttack, thrownDice, wieldedDice } from "../combat/attacks.ts";
import { armourOf, knownTotal } from "../combat/blows.ts";
import { hasPrize, weightOf } from "../inventory/carrying.ts";
import { knowsKind } from "../knowledge/learning.ts";
import { shown } from "../knowledge/names.ts";
import { heroSpeed } from "../pace.ts";
import { holderOf } from "../roster.ts";
import type { Carried, Game } from "../state.ts";
import type { CarriedView, HeroView } from "../view.ts";
import { conditionsOf } from "./conditions.ts";
import { nextXp } from "./experience.ts";
import { hungerOf } from "./hunger.ts";
import { evasionOf } from "./skill.ts";
import { strengthOf } from "./strength.ts";

export function heroView(game: Game): HeroView {
  const { x, y, level, xp, health, fullHealth, magic, fullMagic, fullStrength, gold } =
    game.state.hero;
  const attack = handAttack(game);
  return {
    name: game.state.name,
    glyph: game.pack.hero.glyph,
    colour: game.pack.hero.colour,
    x,
    y,
    level,
    xp,
    nextXp: nextXp(game),
    levelXp: game.pack.xpLevels[level - 2] ?? 0,
    health,
    fullHealth,
    magic,
    fullMagic,
    strength: strengthOf(game),
    fullStrength: strengthOf(game, fullStrength),
    armour: armourOf(game),
    evasion: evasionOf(game),
    speed: heroSpeed(game),
    toHit: knownTotal(attack.toHit),
    damage: raised(attack.dice, knownTotal(attack.toDamage)),
    gold,
    hunger: hungerOf(game),
    conditions: conditionsOf(game),
    isHeld: holderOf(game) !== undefined,
    hasPrize: hasPrize(game),
  };
}

export function inventoryView(game: Game): CarriedView[] {
  return game.state.hero.inventory.map((item) => carriedView(game, item));
}

function carriedView(game: Game, item: Carried): CarriedView {
  const { letter, count, slot, isKnown } = item;
  const look = shown(game, item);
  const kind = knowsKind(game, item.kind) ? itemKind(game.pack, item.kind) : undefined;
  const isWeapon = look.class === "weapon" || look.class === "projectile";
  const damagePlus = isKnown ? item.damagePlus : 0;
  return {
    ...look,
    letter,
    count,
    slot,
    kind: kind?.id ?? null,
    description: kind?.description ?? "",
    isKnown,
    isCursed: item.isCursed && (isKnown || slot !== null),
    damage: isWeapon || look.class === "stick" ? raised(wieldedDice(game, item), damagePlus) : null,
    thrown: isWeapon ? raised(thrownDice(game, item), damagePlus) : null,
    armour: look.class === "armour" ? item.armour + (isKnown ? item.plus : 0) : null,
    weight: weightOf(game, item),
    launcher: kind?.fired ? itemKind(game.pack, kind.fired.from).name : null,
  };
}
