/** Rolling items, as they are found aboard wrecks. */
import {
  ARMOUR_AFFIXES,
  type ArmourAffix,
  WEAPON_AFFIXES,
  type WeaponAffix,
} from "../../content/affixes.ts";
import { ALL_ARMOUR, ARMOUR, type ArmourKind } from "../../content/armour.ts";
import { ARTIFACTS } from "../../content/artifacts.ts";
import { FOOD, SALVAGE } from "../../content/goods.ts";
import { CONDITIONS, type Condition, type Source } from "../../content/items.ts";
import { ALL_PEOPLES, type People } from "../../content/peoples.ts";
import { ALL_WEAPONS, WEAPONS, type WeaponKind } from "../../content/weapons.ts";
import type { Dice } from "../../core/dice.ts";
import { lerp } from "../../core/numbers.ts";
import { namesOf } from "../../core/tables.ts";
import { rollName } from "../names/name.ts";
import type { Armour, Artifact, Stackable, Weapon } from "./item.ts";
import { weaponStats } from "./weapon.ts";

export interface Find {
  /** From 0, the pickings of a quiet wreck, to 1, the armoury of a deadly one. */
  quality?: number;
  /** Whose it was, which decides how a relic or an artifact is named. */
  people?: People;
}

export interface GearFind<Kind> extends Find {
  /** The kinds from this source come up far more often than the rest. */
  source?: Source;
  kind?: Kind;
  condition?: Condition;
}

const TYPICAL_QUALITY = 0.4;
const POOR_CONDITIONS = { worn: 40, plain: 50, fine: 9, relic: 1 };
const RICH_CONDITIONS = { worn: 8, plain: 42, fine: 42, relic: 8 };
const SOURCE_BIAS = 16;
const POOR_GRADES = [10, 4, 1] as const;
const RICH_GRADES = [4, 6, 5] as const;
const ARTIFACT_VALUE = { least: 80, poor: 220, rich: 900 };

export function rollWeapon(dice: Dice, find: GearFind<WeaponKind> = {}): Weapon {
  const kind = find.kind ?? rollKind(dice, ALL_WEAPONS, WEAPONS, find.source);
  const plain: Weapon = { category: "weapon", kind, condition: "plain", affixes: [], spent: 0 };
  const fitting = namesOf(WEAPON_AFFIXES).filter((affix) => fitsWeapon(affix, plain));
  return { ...plain, ...rollMake(dice, find, fitting) };
}

export function rollArmour(dice: Dice, find: GearFind<ArmourKind> = {}): Armour {
  const kind = find.kind ?? rollKind(dice, ALL_ARMOUR, ARMOUR, find.source);
  const fitting = namesOf(ARMOUR_AFFIXES).filter((affix) => fitsArmour(affix, kind));
  return { category: "armour", kind, wear: 0, ...rollMake(dice, find, fitting) };
}

export function rollArtifact(dice: Dice, find: Find = {}): Artifact {
  const people = find.people ?? dice.pick(ALL_PEOPLES);
  const most = lerp(ARTIFACT_VALUE.poor, ARTIFACT_VALUE.rich, find.quality ?? TYPICAL_QUALITY);
  // The product of two rolls makes most artifacts modest and a few a real prize.
  const luck = Math.sqrt(dice.fraction()) * dice.fraction();
  return {
    category: "artifact",
    kind: dice.pick(namesOf(ARTIFACTS)),
    title: rollName(dice, people, "artifact"),
    people,
    value: Math.round(lerp(ARTIFACT_VALUE.least, most, luck)),
    isIdentified: false,
  };
}

export function rollSalvage(dice: Dice, { quality = TYPICAL_QUALITY }: Find = {}): Stackable {
  const kind = dice.pickBy(namesOf(SALVAGE), (name) => {
    const { grade } = SALVAGE[name];
    return lerp(POOR_GRADES[grade], RICH_GRADES[grade], quality);
  });
  return { category: "salvage", kind };
}

/** The more a meal restores, the rarer it is. */
export function rollFood(dice: Dice): Stackable {
  return { category: "food", kind: dice.pickBy(namesOf(FOOD), (kind) => 1 / FOOD[kind].nourishes) };
}

function rollKind<Kind extends string>(
  dice: Dice,
  kinds: readonly Kind[],
  table: Readonly<Record<Kind, { source: Source }>>,
  source: Source | undefined,
): Kind {
  return dice.pickBy(kinds, (kind) => (table[kind].source === source ? SOURCE_BIAS : 1));
}

/** A condition, and the affixes and title that go with it. */
function rollMake<Affix>(
  dice: Dice,
  find: GearFind<string>,
  fitting: readonly Affix[],
): { condition: Condition; affixes: Affix[]; title?: string } {
  const condition = find.condition ?? rollCondition(dice, find.quality ?? TYPICAL_QUALITY);
  const affixes = dice.shuffled(fitting).slice(0, CONDITIONS[condition].affixes);
  if (condition !== "relic") return { condition, affixes };
  const title = rollName(dice, find.people ?? dice.pick(ALL_PEOPLES), "artifact");
  return { condition, affixes, title };
}

function rollCondition(dice: Dice, quality: number): Condition {
  const weightOf = (condition: Condition) =>
    lerp(POOR_CONDITIONS[condition], RICH_CONDITIONS[condition], quality);
  return dice.pickBy(namesOf(CONDITIONS), weightOf);
}

/** An affix fits a weapon of its hand and damage, unless the weapon already does what it gives. */
function fitsWeapon(name: WeaponAffix, weapon: Weapon): boolean {
  const affix = WEAPON_AFFIXES[name];
  const stats = weaponStats(weapon);
  if (affix.hand && affix.hand !== stats.hand) return false;
  if (affix.damageType && affix.damageType !== stats.damageType) return false;
  if (affix.fast && stats.gun?.fast) return false;
  return !(affix.sweeps && stats.sweeps) && !(affix.ambushes && stats.ambushes);
}

function fitsArmour(name: ArmourAffix, kind: ArmourKind): boolean {
  const affix = ARMOUR_AFFIXES[name];
  const entry = ARMOUR[kind];
  if (entry.name.includes(name)) return false;
  return !(affix.stopsBleeding && entry.stopsBleeding) && !(affix.anchors && entry.anchors);
}
