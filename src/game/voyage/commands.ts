import type { RuinSite } from "../../world/ruin/sites.ts";
import type { Beacon, Place, Site } from "../../world/space/types.ts";
import type { DelveCommand, DelveEvent, DelveRefusal } from "../delves/commands.ts";
import type { Tiding } from "../errands/errands.ts";
import type { CargoCommand, CargoEvent } from "../trade/cargo.ts";

/** What moves you from one place or post to another, and dealing at a dock. */
export type VoyageCommand =
  /** From the helm. `land` docks too. */
  | { type: "land" | "getUp" | "board" | "tow" }
  | { type: "travel"; place: string }
  /** By the fewest jumps through charted space. */
  | { type: "jump"; system: number }
  /** On foot aboard: into the pilot's seat, and out through the airlock. */
  | { type: "sit" | "disembark" }
  /** From a dock; `goAboard` from anywhere in a city, too. */
  | { type: "takeOff" | "goAboard" }
  /** From the ground of an empty world. */
  | { type: "enterRuin" }
  /** From anywhere: `until` is a moment, as `voyage.day` is. */
  | { type: "wait"; until: number }
  | DelveCommand
  | CargoCommand;

export type VoyageRefusal =
  | "notHere"
  | "tooFast"
  | "tooFar"
  | "noGround"
  | "noWreck"
  | "noRuin"
  | "vacuum"
  | "alreadyHere"
  | "uncharted"
  | "notEnoughFuel"
  | "notStranded"
  | "noMarket"
  | "alreadyPast"
  | "tooLongToHold"
  | "tooLongToBerth"
  | DelveRefusal;

export type VoyageEvent =
  | { type: "refused"; reason: VoyageRefusal }
  | { type: "landed" | "tookOff"; place: Place }
  | { type: "gotUp" | "sat" | "wentAshore" | "cameAboard" }
  | { type: "boarded"; beacon: Beacon; isReturn: boolean }
  | { type: "enteredRuin"; site: RuinSite; isReturn: boolean }
  | { type: "travelled"; place: Place; days: number }
  | { type: "jumped"; site: Site; jumps: number; days: number }
  | { type: "towed"; site: Site; days: number; paid: number; owed: number }
  | { type: "waited"; days: number; until: number; paid: number; owed: number }
  | DelveEvent
  | CargoEvent
  | Tiding;

export function refuse(reason: VoyageRefusal): VoyageEvent[] {
  return [{ type: "refused", reason }];
}
