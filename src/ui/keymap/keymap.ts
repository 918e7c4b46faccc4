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
  private readonly wanted: ReadonlyMap<KeyAction, readonly string[]>;
  private readonly keys: ReadonlyMap<KeyAction, readonly string[]>;

  constructor(private readonly chosen: Rebinding = new Map()) {
    this.wanted = new Map(KEY_ACTIONS.map((action) => [action, this.wantedBy(action)]));
    this.keys = new Map(KEY_ACTIONS.map((action) => [action, this.grantedTo(action)]));
  }

  with(changes: Rebinding): Keymap {
    return new Keymap(new Map([...this.chosen, ...changes]));
  }

  /** The actions that the player has given keys. */
  get rebound(): KeyAction[] {
    return KEY_ACTIONS.filter((action) => this.chosen.get(action));
  }

  keysOf(action: KeyAction): readonly string[] {
    return this.keys.get(action) ?? action.defaults;
  }

  isChanged(action: KeyAction): boolean {
    return this.keysOf(action).join("\n") !== action.defaults.join("\n");
  }

  /** An action answers for those that follow it, too. */
  clashesOf(action: KeyAction): Clash[] {
    const followers = KEY_ACTIONS.filter(
      (each) => LEADS[each.id]?.lead === action.id && !this.chosen.get(each),
    );
    const own = this.ownClashes(action);
    return own.length > 0 ? own : followers.flatMap((follower) => this.ownClashes(follower));
  }

  private ownClashes(action: KeyAction): Clash[] {
    return this.keysOf(action).flatMap((key) => clashesOver(key, action, this.keys));
  }

  /** An action that follows a lead passes over any of the lead's keys that would clash. */
  private grantedTo(action: KeyAction): readonly string[] {
    const wanted = this.wantedBy(action);
    if (this.chosen.get(action) || wanted === action.defaults) return wanted;
    const isFree = (key: string) => clashesOver(key, action, this.wanted).length === 0;
    const choices = [wanted.filter(isFree), action.defaults.filter(isFree)];
    return choices.find((keys) => keys.length > 0) ?? action.defaults;
  }

  /** What it would have if nothing were in the way. */
  private wantedBy(action: KeyAction): readonly string[] {
    const own = this.chosen.get(action);
    if (own) return [...new Set([...own, ...action.kept])];
    const tie = LEADS[action.id];
    const lead = tie && actionCalled(tie.lead);
    if (!lead || !this.chosen.get(lead)) return action.defaults;
    const echo = (keys: readonly string[]) =>
      keys.flatMap((key) => (tie.withShift ? (shifted(key) ?? []) : key));
    const [old, led] = [echo(lead.defaults), echo(this.wantedBy(lead))];
    return [...new Set(action.defaults.flatMap((key) => (old.includes(key) ? led : key)))];
  }
}

/** Whether an action would never get a key, or would get it in the middle of a name. */
export function isLostToTyping(action: KeyAction, key: string): boolean {
  if (!isTyped(key) || action.defaults.includes(key) || action.id === "everywhere.help")
    return false;
  return action.section === "everywhere" || [...action.screens].every((screen) => screen.isTyping);
}

function clashesOver(key: string, action: KeyAction, keys: Rebinding): Clash[] {
  return KEY_ACTIONS.flatMap((other) => {
    if (other === action || !keys.get(other)?.includes(key)) return [];
    const screen = [...action.screens].find((screen) => other.screens.has(screen));
    return screen ? [{ key, other, screen }] : [];
  });
}
