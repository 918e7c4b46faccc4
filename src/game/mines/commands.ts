import type { MineWeapon } from "../../content/mines/weapons.ts";
import type { Step } from "../turns/trip.ts";

export type MineCommand =
  /** One of `FOUR_WAYS`: it walks, strikes, opens a door or takes a stair. */
  | Step
  | { type: "wield"; weapon: MineWeapon }
  /** `rest` eats mushrooms until you are well or have none; `eat` stops at one. */
  | { type: "wait" | "drink" | "rest" | "eat" | "giveUp" };
