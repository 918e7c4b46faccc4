import type { Ore } from "../../content/ores.ts";
import type { Rock } from "./state.ts";

/** What the pilot is doing for one tick. */
export interface Controls {
  /** The share of top speed to make for, along the heading. At 0 the craft coasts. */
  thrust: number;
  /** From -1, hard anticlockwise, to 1. */
  turn: number;
  /** It overrides thrust. */
  isBraking: boolean;
  isFiring: boolean;
}

export const HANDS_OFF: Controls = { thrust: 0, turn: 0, isBraking: false, isFiring: false };

export type FlightEvent =
  /** `rock` is no longer in the flight. */
  | { type: "split" | "crumbled"; rock: Rock; tons: number }
  | { type: "scooped"; ore: Ore }
  /** `holdFilled` comes with the last ton, and `noRoom` on flying over any more. */
  | { type: "holdFilled" | "noRoom" | "workedOut" | "turnedBack" };
