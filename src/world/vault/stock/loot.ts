/** What lies on a level's floor. */
import { rolled } from "../../../content/vault/rolls.ts";
import type { Dice } from "../../../core/dice.ts";
import { mostBy } from "../../../core/numbers.ts";
import { branchOf, itemKind } from "../../pack/kinds.ts";
import type { Branch } from "../../pack/types.ts";
import { goldItem, goldRoll, plainItem, randomItem, randomItemOf } from "../items.ts";
import type { Item, Level } from "../types.ts";
import { type Area, takeSpot } from "./spots.ts";
import type { Stocking } from "./stocking.ts";

/** Whether there was something to lay, and room for it. */
export function lay(level: Level, areas: Area[], item: Item | undefined, dice: Dice): boolean {
  const spot = item && takeSpot(areas, dice);
  if (item && spot) level.things.push({ ...spot, item });
  return spot !== undefined;
}

/** It lies in the longest branch, from its depth down, or at the bottom if that comes sooner. */
export function layPrize({ pack, place, hasPrize, level, areas, diceFor }: Stocking): void {
  const lengthOf = ({ levels }: Branch) => levels ?? Infinity;
  const main = mostBy(pack.branches, lengthOf);
  const kind = pack.items.find((each) => each.class === "prize");
  const from = Math.min(pack.figures.prizeDepth, lengthOf(main));
  if (!kind || place.branch !== main.id || place.depth < from) return;
  const dice = diceFor("prize");
  // Its spot is taken in any case, so that all else lies where it does for other heroes.
  const spot = takeSpot(areas, dice);
  if (spot && !hasPrize) level.things.push({ ...spot, item: plainItem(kind, dice) });
}

/** Returns the areas that got some. */
export function layGold({ pack, danger, level, areas, diceFor }: Stocking): Area[] {
  const dice = diceFor("gold");
  const gilded: Area[] = [];
  for (const area of areas) {
    if (!dice.chance(pack.figures.goldChance)) continue;
    const gold = goldItem(pack, goldRoll(pack, danger, dice), dice);
    if (lay(level, [area], gold, dice)) gilded.push(area);
  }
  return gilded;
}

export function layItems({ pack, place, danger, level, areas, diceFor }: Stocking): void {
  const dice = diceFor("items");
  const { itemCount } = branchOf(pack, place.branch);
  const { itemTries, itemChance } = pack.figures;
  for (let tries = itemCount ? rolled(dice, itemCount) : itemTries; tries > 0; tries--) {
    if (itemCount || dice.chance(itemChance))
      lay(level, areas, randomItem(pack, dice, danger), dice);
  }
}

/** After too many levels without food, the first item becomes food if none is. Nothing else changes. */
export function ensureFood({ pack, place, danger, foodless, level, diceFor }: Stocking): void {
  if (foodless < pack.figures.foodlessLevels) return;
  const classOf = (item: Item) => itemKind(pack, item.kind).class;
  if (level.things.some(({ item }) => classOf(item) === "food")) return;

  const { rewards } = branchOf(pack, place.branch);
  const first = level.things.find(
    ({ item }) => !rewards.includes(item.kind) && !["gold", "prize"].includes(classOf(item)),
  );
  const food = randomItemOf(pack, "food", diceFor("food"), danger);
  if (first && food) first.item = food;
}
