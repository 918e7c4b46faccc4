/** Things that can be owned. An item holds only what was rolled; its stats come from the tables. */
import type { ArmourAffix, WeaponAffix } from "../../content/affixes.ts";
import type { ArmourKind } from "../../content/armour.ts";
import type { ArtifactKind } from "../../content/artifacts.ts";
import type { FoodKind, MedicalKind, SalvageKind } from "../../content/goods.ts";
import type { Condition } from "../../content/items.ts";
import type { KeepsakeKind } from "../../content/keepsakes.ts";
import type { People } from "../../content/peoples.ts";
import type { WeaponKind } from "../../content/weapons.ts";

export interface Weapon {
  category: "weapon";
  kind: WeaponKind;
  condition: Condition;
  affixes: WeaponAffix[];
  /** A relic's own name. */
  title?: string;
  /** Your own torch or rivet gun, which comes back with you when all else is lost. */
  isKit?: boolean;
  /** Rounds fired since a gun was last loaded. */
  spent: number;
}

export interface Armour {
  category: "armour";
  kind: ArmourKind;
  condition: Condition;
  affixes: ArmourAffix[];
  /** A relic's own name. */
  title?: string;
  /** How much of its durability is used up. */
  wear: number;
}

export interface Artifact {
  category: "artifact";
  kind: ArtifactKind;
  /** The title, the makers and the value are secrets until it is identified. */
  title: string;
  people: People;
  value: number;
  isIdentified: boolean;
  /** Only the prize of a vault is, and every scholar pays more for it. */
  isCoveted?: true;
}

/** Something that matters to an errand, and that no shop buys. */
export interface Keepsake {
  category: "keepsake";
  kind: KeepsakeKind;
  title: string;
  /** Which errand it belongs to. */
  tag: string;
}

export type Stackable =
  | { category: "salvage"; kind: SalvageKind }
  | { category: "food"; kind: FoodKind }
  | { category: "medical"; kind: MedicalKind };

export type Item = Weapon | Armour | Artifact | Keepsake | Stackable;

export interface Stack {
  item: Item;
  count: number;
}

export const MEDPATCH: Stackable = Object.freeze({ category: "medical", kind: "medpatch" });

export function isStackable(item: Item): item is Stackable {
  return item.category === "salvage" || item.category === "food" || item.category === "medical";
}

export function stacksWith(a: Item, b: Item): boolean {
  return isStackable(a) && a.category === b.category && a.kind === b.kind;
}

export function isArms(item: Item): item is Weapon | Armour {
  return item.category === "weapon" || item.category === "armour";
}

export function isRelic(item: Item): boolean {
  return isArms(item) && item.condition === "relic";
}
