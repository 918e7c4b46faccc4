/** What waits at the end of a branch. */
import type { Point } from "../../../core/geometry.ts";
import { branchOf, creatureKind } from "../../pack/kinds.ts";
import { makeCreature } from "../creatures.ts";
import { kitItem } from "../items.ts";
import { takeNearest } from "./spots.ts";
import type { Stocking } from "./stocking.ts";

/**
 * The boss and the rewards, as near the heart as there is room. A level that is made anew has them
 * only the first time, except for a foe, without whom the game couldn't be won.
 */
export function stockHeart(stocking: Stocking, heart: Point): void {
  const { pack, place, visit, danger, level, areas } = stocking;
  const { boss, rewards } = branchOf(pack, place.branch);
  const dice = stocking.diceFor("heart");
  const kind = boss === null ? undefined : creatureKind(pack, boss);
  if (kind && (visit === 0 || kind.isFoe)) {
    const spot = takeNearest(areas, heart);
    if (spot) level.creatures.push(makeCreature(pack, kind, danger, spot, dice));
  }
  for (const id of visit === 0 ? rewards : []) {
    const spot = takeNearest(areas, heart);
    if (spot) level.things.push({ ...spot, item: kitItem(pack, id, dice) });
  }
}
