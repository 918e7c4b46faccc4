import { MAX_DANGER } from "../../content/dangers.ts";
import { SYSTEM_PLANS } from "../../content/system-plans.ts";
import type { Dice, Range } from "../../core/dice.ts";
import { clamp } from "../../core/numbers.ts";
import type { Site } from "./types.ts";

const DANGER_PER_JUMP = 0.25;
const FURTHEST_JUMPS = 7;

/** Of a wreck or a ruin: worse in a wilder system, and further from a seat. `luck` is added. */
export function rollDanger(dice: Dice, { kind, remoteness }: Site, luck: Range): number {
  const usual = SYSTEM_PLANS[kind].peril + Math.min(remoteness, FURTHEST_JUMPS) * DANGER_PER_JUMP;
  return clamp(Math.round(usual + dice.between(luck.min, luck.max)), 1, MAX_DANGER);
}
