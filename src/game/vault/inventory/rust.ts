import { itemKind } from "../../../world/pack/kinds.ts";
import { shown } from "../knowledge/names.ts";
import type { Turn } from "../turn.ts";
import { equipped } from "./carrying.ts";
import { hasPower } from "./powers.ts";

/** Armour that gives no more than this has nothing left to rust. */
const RUSTED_THROUGH = 1;

export function rustArmour(turn: Turn): void {
  const worn = equipped(turn, "armour");
  if (!worn || worn.armour + worn.plus <= RUSTED_THROUGH || turn.isOver) return;
  if (itemKind(turn.pack, worn.kind).flags.includes("rustproof")) return;
  const resists = worn.isProtected || hasPower(turn, "maintainArmour");
  if (!resists) worn.plus--;
  turn.tell({ type: resists ? "rustResisted" : "rusted", item: shown(turn, worn) });
}
