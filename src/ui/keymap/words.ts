import { capitalised } from "../../core/words.ts";
import { keyLabel } from "../keys.ts";
import type { KeyAction } from "./actions.ts";
import type { Clash } from "./keymap.ts";

/** "Pick up". */
export function labelOf(action: KeyAction): string {
  return capitalised(action.name.replaceAll("-", " "));
}

/** `"r" is already Reload (Aboard a wreck).` */
export function describeClash({ key, other, screen }: Clash): string {
  return `"${keyLabel(key)}" is already ${labelOf(other)} (${screen.title}).`;
}

export function describeTyping(key: string): string {
  return `"${key}" is needed for typing there. Choose a key that types nothing, such as f2.`;
}
