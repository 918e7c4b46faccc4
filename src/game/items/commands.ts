import type { Item, Stack } from "../../world/gear/item.ts";
import type { Gear, Possession } from "./gear.ts";

export interface Lying extends Stack {
  /** You put it down yourself, so walking over it doesn't pick it up. */
  wasYours: boolean;
}

/** What is within reach where you stand. */
export interface Holdings {
  gear: Gear;
  floor?: Lying[];
  lockers?: Possession[];
}

/**
 * `index` is a place in `gear.stacks`, except that `take` counts along the floor and `fetch` along
 * the lockers. A `count` above what is there means all of it.
 */
export type ItemCommand =
  | { type: "ready" | "wear" | "takeOff" | "eat"; index: number }
  | { type: "drop" | "take" | "stow" | "fetch"; index: number; count: number }
  | { type: "patch" };

export type ItemRefusal =
  | "nothingThere"
  | "notAWeapon"
  | "notArmour"
  | "notFood"
  | "alreadyEquipped"
  | "notWorn"
  | "notCarried"
  | "stillWorn"
  | "stillReady"
  | "lastWeapon"
  | "entrusted"
  | "packFull"
  | "lockersFull"
  | "noFloor"
  | "noLockers"
  | "noMedpatch"
  | "unhurt";

export type ItemEvent =
  | { type: "equipped"; item: Item; replaced: Item | undefined }
  | { type: "tookOff"; item: Item }
  | { type: "dropped" | "took" | "stowed" | "fetched"; stack: Stack }
  | { type: "itemRefused"; reason: ItemRefusal; item?: Item };

export function refuseItem(reason: ItemRefusal, item?: Item): ItemEvent[] {
  return [{ type: "itemRefused", reason, item }];
}
