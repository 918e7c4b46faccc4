import type { KeyAction } from "./actions.ts";
import type { Rebinding } from "./claims.ts";
import type { Keymap } from "./keymap.ts";

/**
 * A change, with whatever else frees its keys: the player's other entries give them up. One left
 * with none gets the keys that this action no longer needs, or else goes back to its defaults.
 * Undefined if a key would work nowhere, as one that another action always keeps may not.
 */
export function settled(
  keymap: Keymap,
  action: KeyAction,
  keys: readonly string[] | undefined,
): Rebinding | undefined {
  const changes = new Map([[action, keys]]);
  const isUntaken = (key: string) => !keys?.includes(key);
  const freed = keymap.keysOf(action).filter((key) => isUntaken(key) && !action.kept.includes(key));
  for (const { other } of keymap.with(changes).clashesOf(action)) {
    const left = keymap.keysOf(other).filter(isUntaken);
    const instead = left.length > 0 ? left : freed;
    changes.set(other, instead);
    const fits = instead.length > 0 && keymap.with(changes).clashesOf(other).length === 0;
    if (!fits) changes.set(other, undefined);
  }
  const result = keymap.with(changes);
  const works = (keys ?? []).every((key) => result.keysOf(action).includes(key));
  return works && result.clashesOf(action).length === 0 ? changes : undefined;
}
