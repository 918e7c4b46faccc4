import { type KeyEvent, withoutModifiers } from "./events.ts";

/** terminal-kit's names for keys, where ours are not simply the same in lower case. */
const NAMES: Readonly<Record<string, string>> = {
  ESCAPE: "esc",
  // Enter arrives as a line feed if it was typed before the terminal went raw.
  CTRL_J: "enter",
  NUL: "ctrl+space",
  KP_5: "begin",
  KP_ENTER: "enter",
  KP_DIVIDE: "/",
  KP_MULTIPLY: "*",
  KP_MINUS: "-",
  KP_PLUS: "+",
};

const CONTROL_CODE = /\p{Cc}/u;

/** The key that one whole character, control code or old-style sequence stands for, if any. */
export function legacyKey(token: string): KeyEvent | undefined {
  if (!CONTROL_CODE.test(token)) return press(token === " " ? "space" : token, token);
  // terminal-kit is slow to load, so it waits for a key that needs it. Many terminals send none.
  const { kitNameOf }: typeof import("./kit.ts") = require("./kit.ts");
  const kitName = kitNameOf(token);
  if (kitName === undefined || CONTROL_CODE.test(kitName)) return undefined;
  const name = NAMES[kitName] ?? kitName.toLowerCase().replaceAll("_", "+");
  return press(name, name.length === 1 ? name : "");
}

function press(name: string, text: string): KeyEvent {
  return { type: "key", name, code: withoutModifiers(name), text, phase: "press" };
}
