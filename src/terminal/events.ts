/** A key going down, repeating or coming up. Modifier and lock keys make no event of their own. */
export interface KeyEvent {
  type: "key";
  /**
   * What key tables call it. A key that types is the character it types: `j`, `J`, `?`, `5`. The
   * rest are `enter`, `esc`, `tab`, `space`, `backspace`, `delete`, `insert`, `up`, `down`, `left`,
   * `right`, `home`, `end`, `pageup`, `pagedown`, `begin` (the keypad's centre) and `f1` to `f12`.
   * Modifiers go in front, in this order: `ctrl+alt+shift+up`, `ctrl+d`. The keypad's keys have the
   * names of their twins on the main keyboard.
   */
  name: string;
  /** Tells one physical key from another, whatever the modifiers. */
  code: string;
  /** What it would type into a text field; empty if nothing. */
  text: string;
  /** A terminal without key releases reports only presses. */
  phase: "press" | "repeat" | "release";
}

/** A button going down, the pointer coming to another cell, or a notch of the wheel. */
export interface MouseEvent {
  type: "mouse";
  gesture: "click" | "rightClick" | "move" | "wheelUp" | "wheelDown";
  /** Cells from the top left, from 0. */
  x: number;
  y: number;
}

export type InputEvent =
  KeyEvent | MouseEvent | { type: "paste"; text: string } | { type: "focus"; focused: boolean };

/** `shift+up` gives `up`, and `J` gives `j`. */
export function withoutModifiers(name: string): string {
  return name.replace(/^([a-z]+\+)+/, "").toLowerCase();
}
