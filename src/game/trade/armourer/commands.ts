import type { Item } from "../../../world/gear/item.ts";
import type { Storage } from "../../items/gear.ts";
import type { Customer } from "../cargo.ts";
import type { Rack, RackLedger } from "./rack.ts";
import type { Terms } from "./terms.ts";

/** One city's armourer, on the day of your visit. */
export interface Armourer {
  terms: Terms;
  rack: Rack;
}

export type Patron = Omit<Customer, "ship"> & RackLedger;

/** `index` counts along the rack, or along `gear.stacks` or the lockers as `from` says. */
export type ArmourerCommand =
  | { type: "buy"; index: number }
  | { type: "sell" | "mend"; from: Storage; index: number }
  | { type: "mendAll" };

export type ArmourerRefusal =
  | { reason: "nothingThere" | "nothingToMend" }
  | { reason: "notArms" | "notArmour" | "isWhole" | "lastWeapon"; item: Item }
  /** In neither your pack nor the lockers. */
  | { reason: "noRoom"; item: Item }
  /** The only weapons that could take its place are aboard, and too heavy for your pack. */
  | { reason: "spareTooHeavy"; item: Item }
  /** When mending everything, `item` is the cheapest job. */
  | { reason: "cantAfford" | "cantAffordMending"; item: Item; price: number; short: number };

/** Pieces of armour, and what mending them costs. */
export interface Bill {
  items: Item[];
  credits: number;
}

export type ArmourerEvent =
  | { type: "bought"; item: Item; credits: number; to: Storage }
  /** `repaid` is the part of `credits` that went to your debt. */
  | { type: "sold"; item: Item; credits: number; repaid: number; readied: Item | undefined }
  /** `left` is what you couldn't afford. */
  | { type: "mended"; done: Bill; left: Bill }
  | ({ type: "refused" } & ArmourerRefusal);

export function refuse(refusal: ArmourerRefusal): ArmourerEvent {
  return { type: "refused", ...refusal };
}
