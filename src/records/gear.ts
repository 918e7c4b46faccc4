import type { ArmourKind } from "../content/armour.ts";
import { ALL_DAMAGE } from "../content/damage.ts";
import type { Condition } from "../content/items.ts";
import type { WeaponKind } from "../content/weapons.ts";
import { Dice } from "../core/dice.ts";
import type { Seed } from "../core/seed.ts";
import { armourStats } from "../world/gear/armour.ts";
import { itemName, itemValue } from "../world/gear/describe.ts";
import type { Armour, Weapon } from "../world/gear/item.ts";
import { rollArmour, rollWeapon } from "../world/gear/roll.ts";
import { weaponStats } from "../world/gear/weapon.ts";
import type { ArmourFields, ArmourRecord, WeaponFields, WeaponRecord } from "./schemas.ts";
import { stamp } from "./stamp.ts";

export interface GearQuery<Kind> {
  count: number;
  kind?: Kind;
  condition?: Condition;
}

/** A seed's weapons, as they are found aboard wrecks. A list is the start of any longer one. */
export function* weapons(seed: Seed, query: GearQuery<WeaponKind>): Iterable<WeaponRecord> {
  const dice = Dice.at(seed, "weapons");
  for (let made = 0; made < query.count; made++) {
    yield { ...weaponFields(rollWeapon(dice, query)), ...stamp(seed) };
  }
}

/** A seed's armour, as it is found aboard wrecks. A list is the start of any longer one. */
export function* armour(seed: Seed, query: GearQuery<ArmourKind>): Iterable<ArmourRecord> {
  const dice = Dice.at(seed, "armour");
  for (let made = 0; made < query.count; made++) {
    yield { ...armourFields(rollArmour(dice, query)), ...stamp(seed) };
  }
}

export function weaponFields(weapon: Weapon): WeaponFields {
  const { hand, damageType, damage, accuracy, gun, grams } = weaponStats(weapon);
  const handling = gun
    ? {
        gun: { spread: gun.spread, pellets: gun.pellets, magazine: gun.magazine, range: gun.range },
      }
    : { accuracy };
  return {
    name: itemName(weapon),
    kind: weapon.kind,
    hand,
    condition: weapon.condition,
    affixes: weapon.affixes,
    damageType,
    damage: { min: damage.min, max: damage.max },
    ...handling,
    grams,
    value: itemValue(weapon),
  };
}

export function armourFields(piece: Armour): ArmourFields {
  const { slot, guards, durability, grams } = armourStats(piece);
  const everyGuard = ALL_DAMAGE.map((type) => [type, guards[type] ?? 0]);
  return {
    name: itemName(piece),
    kind: piece.kind,
    slot,
    condition: piece.condition,
    affixes: piece.affixes,
    guards: Object.fromEntries(everyGuard),
    durability,
    grams,
    value: itemValue(piece),
  };
}
