import type { Board } from "../../content/contracts/boards.ts";
import type { Rank } from "../../content/contracts/ranks.ts";
import type { People } from "../../content/peoples.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { Storage } from "../items/gear.ts";
import type { Contract, Failure, Objective } from "./state.ts";

export type ContractCommand =
  | { type: "take"; board: Board; id: string }
  /** Anywhere but in a wreck or a ruin. `open` breaks the seal, if the template `isOpenable`. */
  | { type: "giveUp" | "open"; id: string };

/** Why an offer that is on the board can't be taken just now. */
export type Obstacle = "standing" | "tooMany" | "noRoom" | "cantAffordFuel";

export type ContractRefusal = Obstacle | "notHere" | "noSuchContract" | "nothingToOpen";

export type ContractEvent =
  | { type: "refused"; reason: ContractRefusal }
  /** Whatever you are given to carry is in your lockers. */
  | { type: "taken"; contract: Contract }
  /** An objective is met, and more remain. */
  | { type: "advanced"; contract: Contract; objective: Objective }
  /** `repaid` is the part of the pay that went to your debt. */
  | { type: "completed"; contract: Contract; repaid: number }
  | { type: "failed"; contract: Contract; reason: Failure }
  /** Followed by `failed`. */
  | { type: "opened"; contract: Contract; contents: Stack; destination: Storage }
  /** `rank` differs from `was` if you have risen or fallen. */
  | {
      type: "standingChanged";
      people: People;
      by: number;
      standing: number;
      rank: Rank;
      was: Rank;
    };
