import type { Beacon } from "../../world/space/types.ts";
import type { Appointment } from "./state.ts";

export type ThreadCommand =
  /** Take up the thread, or hear a keeper's terms. */
  | { type: "ask" }
  /** Pay a scholar to make the clue plain. */
  | { type: "buyReading" }
  /** Ask for the piece, on the keeper's terms. */
  | { type: "claim" }
  | { type: "answer"; day: number };

export type ThreadRefusal = "nobodyHere" | "termsUnheard" | "termsUnmet" | "cantAfford";

export type ThreadEvent =
  | { type: "refused"; reason: ThreadRefusal }
  | { type: "begun"; by: "wreck" | "tavern" | "scholar" }
  | { type: "metKeeper" | "drewNear" | "gotToken" | "ended" }
  | { type: "madePlain"; fee: number }
  | { type: "answeredWrongly"; barredUntil: number }
  | { type: "tracedTo"; beacon: Beacon }
  /** `index` is its place among the tale's pieces. */
  | { type: "found"; index: number }
  | { type: "foretold" | "missed"; appointment: Appointment };
