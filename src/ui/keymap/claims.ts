/** The keys that an action asks for, and how good its claim to each is. */
import type { KeyAction } from "./actions.ts";
import { shifted } from "./key-names.ts";
import { LEADS } from "./ties.ts";

/** New keys for some actions. Undefined gives one back its defaults. */
export type Rebinding = ReadonlyMap<KeyAction, readonly string[] | undefined>;

/** Best first. A `led` key comes from the action that this one follows, as a `borrowed` one does. */
export const GROUNDS = ["kept", "chosen", "led", "default", "borrowed"] as const;

export interface Claim {
  key: string;
  ground: (typeof GROUNDS)[number];
}

/** What it would have, in place of `defaults`, if nothing were in the way. */
export function claimsOf(
  action: KeyAction,
  defaults: readonly string[],
  chosen: Rebinding,
): Claim[] {
  const own = chosen.get(action);
  const keys = own ? [...own, ...action.kept] : following(action, defaults, chosen);
  const groundFor = (key: string): Claim["ground"] => {
    if (action.kept.includes(key)) return "kept";
    if (own) return "chosen";
    if (defaults.includes(key)) return "default";
    return LEADS[action.id]?.givesWay ? "borrowed" : "led";
  };
  return Array.from(new Set(keys), (key) => ({ key, ground: groundFor(key) }));
}

/** The defaults, with the keys chosen for its lead in place of those that the two had in common. */
function following(
  action: KeyAction,
  defaults: readonly string[],
  chosen: Rebinding,
): readonly string[] {
  const tie = LEADS[action.id];
  const [lead, keys] = [...chosen].find(([each]) => each.id === tie?.lead) ?? [];
  if (!tie || !lead || !keys) return defaults;
  const echo = (some: readonly string[]) =>
    some.flatMap((key) => (tie.withShift ? (shifted(key) ?? []) : key));
  const old = echo(lead.defaults);
  // A default of the lead's that this action never had, such as the keypad in a mine, stays out.
  const led = echo([...keys, ...lead.kept]).filter(
    (key) => defaults.includes(key) || !old.includes(key),
  );
  return defaults.flatMap((key) => (old.includes(key) ? led : key));
}
