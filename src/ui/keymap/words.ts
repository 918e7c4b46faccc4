import { capitalised, listed } from "../../core/words.ts";
import { keyLabel } from "../keys.ts";
import type { KeyAction } from "./actions.ts";
import type { Displacement } from "./allotment.ts";
import type { Clash } from "./keymap.ts";

/** "Pick up". */
export function labelOf(action: KeyAction): string {
  return capitalised(action.name.replaceAll("-", " "));
}

/** `"r" is already Reload (Aboard a wreck).` */
export function describeClash({ key, other, screen }: Clash): string {
  return `"${keyLabel(key)}" is already ${labelOf(other)} (${screen.title}).`;
}

/** `In a vault: "z" is Explore, so Zap is on "o".` */
export function describeDisplacement(displacement: Displacement): string {
  return `${displacement.screen.title}: ${describeOutcome(displacement)}`;
}

export function describeOutcome({ key, winner, loser, left }: Displacement): string {
  return `${spelt([key])} is ${labelOf(winner)}, so ${labelOf(loser)} is on ${spelt(left)}.`;
}

export function spelt(keys: readonly string[]): string {
  return listed(keys.map((key) => `"${keyLabel(key)}"`));
}

export function describeTyping(key: string): string {
  return `"${key}" is needed for typing there. Choose a key that types nothing, such as f2.`;
}
