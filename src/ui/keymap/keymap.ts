import type { KeyScreen } from "../keys.ts";
import { actionCalled, KEY_ACTIONS, type KeyAction } from "./actions.ts";
import { isTyped, shifted } from "./key-names.ts";
import { LEADS } from "./ties.ts";

export const MOST_KEYS = 12;

/** New keys for some actions. Undefined gives one back its defaults. */
export type Rebinding = ReadonlyMap<KeyAction, readonly string[] | undefined>;

/** A key that another action has, on a screen where both work. */
export interface Clash {
  key: string;
  other: KeyAction;
  screen: KeyScreen;
}

/** The keys of every action, given what the player has chosen for some. */
export class Keymap {
  constructor(private readonly chosen: Rebinding = new Map()) {}

  with(changes: Rebinding): Keymap {
    return new Keymap(new Map([...this.chosen, ...changes]));
  }

  /** The actions that the player has given keys. */
  get rebound(): KeyAction[] {
    return KEY_ACTIONS.filter((action) => this.chosen.get(action));
  }

  keysOf(action: KeyAction): readonly string[] {
    return this.chosen.get(action) ? this.ownKeys(action) : this.followedKeys(action);
  }

  isChanged(action: KeyAction): boolean {
    return this.keysOf(action).join("\n") !== action.defaults.join("\n");
  }

  clashesOf(action: KeyAction): Clash[] {
    return this.keysOf(action).flatMap((key) =>
      clashesOver(key, action, (other) => this.keysOf(other)),
    );
  }

  private ownKeys(action: KeyAction): readonly string[] {
    return [...new Set([...(this.chosen.get(action) ?? action.defaults), ...action.kept])];
  }

  /** A lead's key is passed over where it would clash. */
  private followedKeys(action: KeyAction): readonly string[] {
    const tie = LEADS[action.id];
    const lead = tie && actionCalled(tie.lead);
    if (!tie || !lead || !this.chosen.get(lead)) return action.defaults;
    const echo = (keys: readonly string[]) =>
      keys.flatMap((key) => (tie.withShift ? (shifted(key) ?? []) : key));
    const isFree = (key: string) =>
      clashesOver(key, action, (other) => this.ownKeys(other)).length === 0;
    const isBeingVacated = (key: string) => tie.withShift && this.isVacatedRun(key, action);
    const old = echo(lead.defaults);
    const led = echo(this.ownKeys(lead)).filter((key) => isFree(key) || isBeingVacated(key));
    const keys = action.defaults.flatMap((key) => (old.includes(key) ? led : key));
    return keys.length > 0 ? [...new Set(keys)] : action.defaults;
  }

  /** Whether a key is taken only by other runs, which are moving with their own steps. */
  private isVacatedRun(key: string, action: KeyAction): boolean {
    return clashesOver(key, action, (other) => this.ownKeys(other)).every(
      ({ other }) => LEADS[other.id]?.withShift && !this.chosen.get(other),
    );
  }
}

/** Whether an action would never get a key, or would get it in the middle of a name. */
export function isLostToTyping(action: KeyAction, key: string): boolean {
  if (!isTyped(key) || action.defaults.includes(key) || action.id === "everywhere.help")
    return false;
  return action.section === "everywhere" || [...action.screens].every((screen) => screen.isTyping);
}

function clashesOver(
  key: string,
  action: KeyAction,
  keysOf: (action: KeyAction) => readonly string[],
): Clash[] {
  return KEY_ACTIONS.flatMap((other) => {
    if (other === action || !keysOf(other).includes(key)) return [];
    // Shared actions differ a little from table to table, and the tables as written never clash.
    if (action.defaults.includes(key) && other.defaults.includes(key)) return [];
    const screen = [...action.screens].find((screen) => other.screens.has(screen));
    return screen ? [{ key, other, screen }] : [];
  });
}
