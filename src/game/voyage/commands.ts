import type { Ore } from "../../content/ores.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { Beacon, Place, Site } from "../../world/space/types.ts";

/** What moves you from one place or post to another, and dealing at a dock. */
export type VoyageCommand =
  /** From the helm. `land` docks too. */
  | { type: "land" | "getUp" | "board" | "tow" }
  | { type: "travel"; place: string }
  /** By the fewest jumps through charted space. */
  | { type: "jump"; system: number }
  /** On foot aboard: into the pilot's seat, and out through the airlock. */
  | { type: "sit" | "disembark" }
  /** From a dock. */
  | { type: "takeOff" | "goAboard" | "sellOre" | "sellSalvage" }
  | { type: "buyFuel"; jumps: number };

export type VoyageRefusal =
  | "notHere"
  | "tooFast"
  | "tooFar"
  | "noGround"
  | "noWreck"
  | "vacuum"
  | "alreadyHere"
  | "uncharted"
  | "notEnoughFuel"
  | "notStranded"
  | "noMarket"
  | "nothingToSell"
  | "tankFull"
  | "cantAfford";

export type VoyageEvent =
  | { type: "refused"; reason: VoyageRefusal }
  | { type: "landed" | "tookOff"; place: Place }
  | { type: "gotUp" | "sat" | "wentAshore" | "cameAboard" }
  | { type: "boarded"; beacon: Beacon; isReturn: boolean }
  | { type: "travelled"; place: Place; days: number }
  | { type: "jumped"; site: Site; jumps: number; days: number }
  | { type: "towed"; site: Site; days: number; paid: number; owed: number }
  /** `repaid` is the part of `credits` that went to your debt. */
  | { type: "soldOre"; ore: Partial<Record<Ore, number>>; credits: number; repaid: number }
  | { type: "soldSalvage"; stacks: Stack[]; credits: number; repaid: number }
  | { type: "boughtFuel"; jumps: number; credits: number };
