import type { KeyAction } from "./actions.ts";
import type { Keymap, Rebinding } from "./keymap.ts";

/**
 * A change, with whatever else frees its keys: the actions that have them give them up, and one
 * left with none gets the keys that this action no longer needs. Undefined if that can't be done.
 */
export function settled(
  keymap: Keymap,
  action: KeyAction,
  keys: readonly string[] | undefined,
): Rebinding | undefined {
  const changes = new Map([[action, keys]]);
  const wanted = keymap.with(changes);
  const taken = wanted.keysOf(action);
  const freed = keymap.keysOf(action).filter((key) => !taken.includes(key));
  for (const { other } of wanted.clashesOf(action)) {
    const left = wanted.keysOf(other).filter((key) => !taken.includes(key));
    if (left.length + freed.length === 0) return undefined;
    changes.set(other, left.length > 0 ? left : freed);
  }
  const result = keymap.with(changes);
  return [...changes.keys()].some((each) => result.clashesOf(each).length > 0)
    ? undefined
    : changes;
}
