import type { Kit } from "./kit.ts";
import { CSI } from "./tokenizer.ts";

/** Every key as a sequence, with its phase, its place on other layouts and its text. */
export const ALL_KEY_FLAGS = 31;
/** Keys as plain text, which is how dead keys and input methods work best. */
export const NO_KEY_FLAGS = 0;

const ASK_KEY_FLAGS = `${CSI}?u`;
const POP_KEY_FLAGS = `${CSI}<u`;

const privateMode = (number: number) => (isOn: boolean) => `${CSI}?${number}${isOn ? "h" : "l"}`;
const wrapping = privateMode(7);
const bracketedPaste = privateMode(2004);
/** Buttons, then all motion for the terminals that have it, then reports in the SGR form. */
const MOUSE_MODES = [1000, 1003, 1006].map(privateMode);

export function mouseReports(isOn: boolean): string {
  return MOUSE_MODES.map((mode) => mode(isOn)).join("");
}

/** The codes that take over a terminal and give it back. */
export interface Modes {
  enter: string;
  /** Stops all that makes a terminal send more than plain keys. It comes before `leaveScreen`. */
  leaveKeyboard: string;
  leaveScreen: string;
  /** Clears whatever frames have set: colours, styles and the cursor. */
  startAfresh: string;
}

export function modesOf({ str }: Kit): Modes {
  return {
    // Each screen has its own stack of key flags, so they are pushed and popped on the alternate one.
    enter: [
      str.alternateScreenBuffer(true),
      str.hideCursor(true),
      str.styleReset(),
      wrapping(false),
      `${CSI}>${ALL_KEY_FLAGS}u`,
      str.focusEvent(true),
      bracketedPaste(true),
      ASK_KEY_FLAGS,
    ].join(""),
    leaveKeyboard:
      POP_KEY_FLAGS + str.focusEvent(false) + bracketedPaste(false) + mouseReports(false),
    startAfresh: str.styleReset() + str.hideCursor(true),
    leaveScreen: [
      str.styleReset(),
      wrapping(true),
      str.alternateScreenBuffer(false),
      str.hideCursor(false),
    ].join(""),
  };
}

/** Changes the flags and asks for them: the reply marks where in the input they took effect. */
export function setKeyFlags(flags: number): string {
  return `${CSI}=${flags};1u${ASK_KEY_FLAGS}`;
}
