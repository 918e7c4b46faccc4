import type { Range } from "../../../core/dice.ts";
import { branchOf } from "../../pack/kinds.ts";
import { randomItem } from "../items.ts";
import { settle } from "./dwellers.ts";
import { lay } from "./loot.ts";
import type { Stocking } from "./stocking.ts";

const HOARD: Range = { min: 2, max: 9 };
/** Its keepers outnumber its items by at least this many, and come from this much deeper. */
const EXTRA_KEEPERS = 2;
const KEEPERS_DEPTH = 1;

/** Now and then, fills a room with items and with mean creatures. */
export function fillTreasury(stocking: Stocking): void {
  const { pack, place, danger, level, areas } = stocking;
  const dice = stocking.diceFor("treasury");
  const hasOwnCount = branchOf(pack, place.branch).creatureCount !== null;
  if (hasOwnCount || !dice.chance(pack.figures.treasureChance)) return;
  const roomy = areas.filter(
    ({ room, free }) => room && free.length >= 2 * HOARD.min + EXTRA_KEEPERS,
  );
  const area = dice.pickIfAny(roomy);
  if (!area) return;
  if (area.room) area.room.isTreasury = true;

  const mostThatFit = Math.floor((area.free.length - EXTRA_KEEPERS) / 2);
  const hoard = { ...HOARD, max: Math.min(HOARD.max, mostThatFit) };
  const items = dice.roll(hoard);
  const keepers = Math.max(dice.roll(hoard), items + EXTRA_KEEPERS);
  for (let left = items; left > 0; left--) lay(level, [area], randomItem(pack, dice, danger), dice);
  for (let left = keepers; left > 0; left--) {
    settle(stocking, [area], KEEPERS_DEPTH, dice)?.marks.push("mean");
  }
}
