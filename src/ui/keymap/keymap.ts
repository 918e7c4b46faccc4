import type { KeyScreen } from "../keys.ts";
import { KEY_ACTIONS, type KeyAction, type Seat } from "./actions.ts";
import { Allotment, type Displacement } from "./allotment.ts";
import { claimsOf, type Rebinding } from "./claims.ts";
import { isTyped } from "./key-names.ts";
import { LEADS } from "./ties.ts";

export const MOST_KEYS = 12;

/** A key that another action has, on a screen where both work. */
export interface Clash {
  key: string;
  other: KeyAction;
  screen: KeyScreen;
}

/**
 * The keys of every action, given what the player has chosen for some. A choice beats a default, so
 * that a release with new screens or new defaults can't spoil a player's file.
 */
export class Keymap {
  private readonly allotment: Allotment;

  constructor(
    private readonly chosen: Rebinding = new Map(),
    private readonly actions = KEY_ACTIONS,
  ) {
    this.allotment = new Allotment(
      actions.flatMap(({ seats }) => seats),
      chosen,
    );
  }

  with(changes: Rebinding): Keymap {
    return new Keymap(new Map([...this.chosen, ...changes]), this.actions);
  }

  /** The actions that the player has given keys. */
  get rebound(): KeyAction[] {
    return this.actions.filter((action) => this.chosen.get(action));
  }

  /** The clashes that have been settled, each on its own screen. */
  get displacements(): Displacement[] {
    return this.allotment.displacements;
  }

  keysAt(seat: Seat): readonly string[] {
    return this.allotment.keysAt(seat);
  }

  /** Its own keys that work somewhere. If none does, those that it was given instead. */
  keysOf(action: KeyAction): readonly string[] {
    const held = new Set(action.seats.flatMap((seat) => this.keysAt(seat)));
    const wanted = claimsOf(action, action.defaults, this.chosen).map(({ key }) => key);
    const own = wanted.filter((key) => held.has(key));
    return own.length > 0 ? own : [...held];
  }

  isChanged(action: KeyAction): boolean {
    return action.seats.some((seat) => this.keysAt(seat).join("\n") !== seat.defaults.join("\n"));
  }

  /** What only the player can settle: a key chosen twice, or so many that not a spare is left. */
  clashesOf(action: KeyAction): Clash[] {
    if (!this.chosen.get(action)) return [];
    const isBehind = (winner: KeyAction) =>
      winner === action || (!this.chosen.get(winner) && LEADS[winner.id]?.lead === action.id);
    return this.displacements.flatMap(({ key, screen, winner, loser, left }) => {
      const isTwice = this.hasChosen(winner, key) && this.hasChosen(loser, key);
      if (!isTwice && left.length > 0) return [];
      if (loser === action) return [{ key, screen, other: winner }];
      return isBehind(winner) ? [{ key, screen, other: loser }] : [];
    });
  }

  private hasChosen(action: KeyAction, key: string): boolean {
    return !action.kept.includes(key) && this.chosen.get(action)?.includes(key) === true;
  }
}

/** Whether an action would never get a key, or would get it in the middle of a name. */
export function isLostToTyping(action: KeyAction, key: string): boolean {
  if (!isTyped(key) || action.defaults.includes(key) || action.id === "everywhere.help")
    return false;
  return action.section === "everywhere" || [...action.screens].every((screen) => screen.isTyping);
}
