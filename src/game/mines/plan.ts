import { BOSS_LEVEL } from "../../content/mines/demons.ts";
import type { Mine, MineFloor, MineItem } from "../../world/mine/types.ts";
import { cellNumber } from "./packing.ts";

/** A floor as it is first found, with its contents by cell number. */
export interface Plan extends MineFloor {
  /** Their levels. The boss is never asleep. */
  sleepers: Map<number, number>;
  finds: Map<number, MineItem>;
}

export type Plans = (mine: Mine, path: string) => Plan;

export function planOf(floor: MineFloor): Plan {
  const sleepers = floor.monsters.filter(({ level }) => level !== BOSS_LEVEL);
  return {
    ...floor,
    sleepers: new Map(sleepers.map((demon) => [cellNumber(floor, demon), demon.level])),
    finds: new Map(floor.items.map((item) => [cellNumber(floor, item), item])),
  };
}
