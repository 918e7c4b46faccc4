import { CSI } from "./tokenizer.ts";

/** Every key as a sequence, with its phase, its place on other layouts and its text. */
export const ALL_KEY_FLAGS = 31;
/** Keys as plain text, which is how dead keys and input methods work best. */
export const NO_KEY_FLAGS = 0;

/** Every terminal answers this, and in order, so its reply shows that no other is coming. */
export const ASK_ATTRIBUTES = `${CSI}c`;
const ASK_KEY_FLAGS = `${CSI}?u`;
const POP_KEY_FLAGS = `${CSI}<u`;
const RESET_STYLE = `${CSI}0m`;

const privateMode = (number: number) => (isOn: boolean) => `${CSI}?${number}${isOn ? "h" : "l"}`;
const wrapping = privateMode(7);
const cursor = privateMode(25);
const focusReports = privateMode(1004);
const alternateScreen = privateMode(1049);
const bracketedPaste = privateMode(2004);
/** Buttons, then all motion for the terminals that have it, then reports in the SGR form. */
const MOUSE_MODES = [1000, 1003, 1006].map(privateMode);

export function mouseReports(isOn: boolean): string {
  return MOUSE_MODES.map((mode) => mode(isOn)).join("");
}

/** The codes that take over a terminal and give it back. */
export const MODES = {
  /** Each screen has its own stack of key flags, so they are pushed and popped on the alternate one. */
  enter: [
    alternateScreen(true),
    cursor(false),
    RESET_STYLE,
    wrapping(false),
    `${CSI}>${ALL_KEY_FLAGS}u`,
    focusReports(true),
    bracketedPaste(true),
    ASK_KEY_FLAGS,
  ].join(""),
  /** Stops all that makes a terminal send more than plain keys. It comes before `leaveScreen`. */
  leaveKeyboard: POP_KEY_FLAGS + focusReports(false) + bracketedPaste(false) + mouseReports(false),
  leaveScreen: RESET_STYLE + wrapping(true) + alternateScreen(false) + cursor(true),
  /** Clears whatever frames have set: colours, styles and the cursor. */
  startAfresh: RESET_STYLE + cursor(false),
};

/** Changes the flags and asks for them: the reply marks where in the input they took effect. */
export function setKeyFlags(flags: number): string {
  return `${CSI}=${flags};1u${ASK_KEY_FLAGS}`;
}
