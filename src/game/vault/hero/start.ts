import { rolled } from "../../../content/vault/rolls.ts";
import type { Dice } from "../../../core/dice.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import type { Pack } from "../../../world/pack/types.ts";
import { plainItem } from "../../../world/vault/items.ts";
import { hasRoomFor, stow } from "../inventory/carrying.ts";
import { freeSlotFor } from "../inventory/equipment.ts";
import type { Hero } from "../state.ts";
import type { Turn } from "../turn.ts";

export function newHero({ hero, figures }: Pack, dice: Dice): Hero {
  const health = Math.max(1, rolled(dice, hero.health));
  const magic = rolled(dice, hero.magic);
  return {
    x: 0,
    y: 0,
    level: 1,
    xp: 0,
    health,
    fullHealth: health,
    magic,
    fullMagic: magic,
    strength: figures.strength,
    fullStrength: figures.strength,
    accuracy: rolled(dice, hero.accuracy),
    evasion: rolled(dice, hero.evasion),
    armour: rolled(dice, hero.armour),
    speed: rolled(dice, hero.speed),
    gold: 0,
    food: figures.food,
    quiet: 0,
    conditions: {},
    heldBy: null,
    effort: 0,
    inventory: [],
  };
}

/** Hands over as much of the pack's kit as can be carried, all of it identified. */
export function giveKit(turn: Turn): void {
  const { pack, dice, state } = turn;
  for (const { kind: id, count, plus, damagePlus, isEquipped } of pack.kit) {
    const kind = itemKind(pack, id);
    const plain = plainItem(kind, dice);
    const pluses = { plus: plain.plus + plus, damagePlus: plain.damagePlus + damagePlus };
    const item = { ...plain, ...pluses, count: rolled(dice, count), isKnown: true };
    if (item.count < 1 || !hasRoomFor(turn, item)) continue;
    const carried = stow(turn, item);
    if (carried && isEquipped) carried.slot ??= freeSlotFor(turn, kind.class) ?? null;
    const lore = state.knowledge[id];
    if (lore) lore.isKnown = true;
  }
}
