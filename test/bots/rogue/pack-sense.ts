/** What a seasoned player knows of the doom pack's items, once they have been identified. */
import { samePoint } from "../../../src/core/geometry.ts";

export const kinds = (itemClass, ...names) => names.map((name) => `${itemClass}/${name}`);

export const HEALING = kinds("potion", "extra healing", "healing");
export const ESCAPES = [
  ...kinds("scroll", "teleportation", "hold monster", "monster confusion"),
  "potion/haste self",
];
export const BOLTS = kinds("stick", "fire", "cold", "lightning");
export const WEAPON_STICKS = [
  ...BOLTS,
  ...kinds(
    "stick",
    "magic missile",
    "slow monster",
    "teleport away",
    "polymorph",
    "cancellation",
    "drain life",
  ),
];
export const TONICS = [
  ...kinds(
    "potion",
    "gain strength",
    "raise level",
    "see invisible",
    "magic detection",
    "monster detection",
  ),
  ...kinds(
    "scroll",
    "enchant armour",
    "enchant weapon",
    "protect armour",
    "magic mapping",
    "food detection",
  ),
];
export const GOOD_RINGS = kinds(
  "ring",
  "protection",
  "add strength",
  "dexterity",
  "increase damage",
  "slow digestion",
);
export const JUNK = [
  ...kinds("potion", "confusion", "hallucination", "poison", "blindness", "levitation"),
  ...kinds("scroll", "sleep", "create monster", "aggravate monsters"),
  ...kinds("stick", "invisibility", "haste monster", "teleport to", "nothing"),
  ...kinds("ring", "adornment", "aggravate monster", "teleportation"),
];
export const MISSILES = kinds("weapon", "shuriken", "dagger", "arrow", "dart", "spear");
export const BOW = "weapon/short bow";

/** The first of these kinds that is carried. */
export function anyOf({ inventory }, wanted) {
  for (const kind of wanted) {
    const item = inventory.find((carried) => carried.kind === kind);
    if (item) return item;
  }
  return undefined;
}

export function inSlot({ inventory }, slot) {
  return inventory.find((item) => item.slot === slot);
}

export function mean({ count, sides, plus }) {
  return (count * (sides + 1)) / 2 + plus;
}

/** The command that uses up a potion, a scroll or food. */
export function using({ class: itemClass, letter }) {
  return { type: { potion: "quaff", scroll: "read", food: "eat" }[itemClass], letter };
}

export function isOnStairs({ stairs, hero }) {
  return stairs.some((stair) => samePoint(stair, hero));
}

export function isUnder({ hero }, condition) {
  return hero.conditions.includes(condition);
}
