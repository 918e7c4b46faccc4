/** What any item is called, looks like, weighs and is worth. */
import { ARMOUR } from "../../content/armour.ts";
import { ARTIFACTS } from "../../content/artifacts.ts";
import { FOOD, type Goods, MEDICAL, SALVAGE } from "../../content/goods.ts";
import { CATEGORIES, CONDITIONS, GUN_GLYPH } from "../../content/items.ts";
import { KEEPSAKES } from "../../content/keepsakes.ts";
import { WEAPONS } from "../../content/weapons.ts";
import type { Colour } from "../../core/colour.ts";
import { counted, withArticle } from "../../core/words.ts";
import { armourStats, armourWorth } from "./armour.ts";
import { type Item, isStackable, type Stack, type Stackable } from "./item.ts";
import { handOf, weaponStats, weaponValue } from "./weapon.ts";

function goodsOf(item: Stackable): Goods {
  if (item.category === "salvage") return SALVAGE[item.kind];
  return item.category === "food" ? FOOD[item.kind] : MEDICAL[item.kind];
}

/** The table entry for an item's kind. */
export function entryOf(item: Item): { name: string; about: string; grams: number } {
  if (isStackable(item)) return goodsOf(item);
  if (item.category === "artifact") return ARTIFACTS[item.kind];
  if (item.category === "keepsake") return KEEPSAKES[item.kind];
  return item.category === "weapon" ? WEAPONS[item.kind] : ARMOUR[item.kind];
}

/** The name of its own that a relic, a keepsake or an identified artifact, goes by. */
function titleOf(item: Item): string | undefined {
  if (item.category === "artifact") return item.isIdentified ? item.title : undefined;
  return isStackable(item) ? undefined : item.title;
}

/** What sort of thing it is, whatever its title: "worn cleaver", "serrated balanced cleaver". */
export function plainName(item: Item): string {
  const { name } = entryOf(item);
  if (item.category !== "weapon" && item.category !== "armour") return name;
  const adjectives = item.condition === "worn" ? ["worn"] : item.affixes;
  return [...adjectives, name].join(" ");
}

export function itemName(item: Item): string {
  return titleOf(item) ?? plainName(item);
}

/** For a list: "cleaver", "3 medpatches". */
export function stackName({ item, count }: Stack): string {
  return count === 1 ? itemName(item) : counted(count, itemName(item));
}

/** For a sentence: "a cleaver", "3 medpatches", "a pair of mag-boots", "your rivet gun". */
export function stackPhrase(stack: Stack): string {
  const { item, count } = stack;
  if (count > 1 || titleOf(item)) return stackName(stack);
  if (item.category === "weapon" && item.isKit) return `your ${itemName(item)}`;
  const isPair = item.category === "armour" && ARMOUR[item.kind].isPair;
  return withArticle(isPair ? `pair of ${itemName(item)}` : itemName(item));
}

export function itemGlyph(item: Item): string {
  const isGun = item.category === "weapon" && handOf(item.kind) === "gun";
  return isGun ? GUN_GLYPH : CATEGORIES[item.category].glyph;
}

/** The colour of its glyph: its category's, except that a relic stands out. */
export function itemColour(item: Item): Colour {
  const isRelic = "condition" in item && item.condition === "relic";
  return isRelic ? CONDITIONS.relic.colour : CATEGORIES[item.category].colour;
}

export function itemGrams(item: Item): number {
  if (item.category === "weapon") return weaponStats(item).grams;
  return item.category === "armour" ? armourStats(item).grams : entryOf(item).grams;
}

export function stackGrams({ item, count }: Stack): number {
  return itemGrams(item) * count;
}

/** Its true price in credits, as it now is. What a buyer offers is a share of this. */
export function itemValue(item: Item): number {
  if (isStackable(item)) return goodsOf(item).value;
  if (item.category === "artifact") return item.value;
  if (item.category === "keepsake") return 0;
  return item.category === "weapon" ? weaponValue(item) : armourWorth(item);
}
