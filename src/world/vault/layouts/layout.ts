import type { Dice } from "../../../core/dice.ts";
import type { Size } from "../../../core/geometry.ts";
import type { Level } from "../types.ts";

/** A level's bare ground. Counting secrets, straight steps lead from any open cell to any other. */
export type Plan = Pick<Level, "rows" | "rooms" | "secrets">;

/** One way of digging a level. It need have no rooms. */
export type Layout = (size: Size, depth: number, dice: Dice) => Plan;
