/** The captain's one advantage: relics to fight in, spares, and a bigger pack. */
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { Dice } from "../../../src/core/dice.ts";
import { acquire, shelve, split } from "../../../src/game/items/gear.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";

const TITLE = "Old Faithful";
const SETS = 8;
/** A frame pack, without which the outfit would leave no room for a heavy part. */
const PACK_GRAMS = 10_000;

const relic = { condition: "relic", title: TITLE };
const weapon = (kind, ...affixes) => ({ category: "weapon", kind, ...relic, affixes, spent: 0 });
const armour = (kind, ...affixes) => ({ category: "armour", kind, ...relic, affixes, wear: 0 });

/** Fire keeps husks down, and a quiet gun leaves the rest asleep. */
const OUTFIT = [
  weapon("censer", "weighted", "balanced"),
  weapon("coil-rifle", "deep-chambered", "muffled"),
  armour("boarding-helm", "gossamer", "reinforced"),
  armour("plate-cuirass", "gossamer", "reinforced"),
  armour("prayer-bands", "insulated", "reinforced"),
  armour("firewalker-sandals", "styptic-lined", "reinforced"),
];

export function isOutfit({ item }) {
  return item.title === TITLE;
}

/** A new game, as anyone starts it. The seed chooses the people. */
export function plainVoyage(seed) {
  const people = Dice.at(seed, "bot/people").pick(ALL_PEOPLES);
  return newVoyage(seed, { name: "Tester", people, ship: "Tin Heron" });
}

export function outfittedVoyage(seed) {
  return outfitted(plainVoyage(seed));
}

/** Leaves the outfit in the lockers, for the captain to fetch. */
export function outfitted(voyage, sets = SETS) {
  const { gear, lockers } = voyage;
  gear.limitGrams += PACK_GRAMS;
  for (const item of Array(sets).fill(OUTFIT).flat()) {
    const stack = acquire(gear, { item: structuredClone(item), count: 1 });
    shelve(lockers, split(gear.stacks, stack, 1));
  }
  return voyage;
}
