import { type KeyEvent, withoutModifiers } from "./events.ts";
import type { KeyListener, Kit } from "./kit.ts";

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
export function legacyKey(token: string, kit: Kit): KeyEvent | undefined {
  if (!CONTROL_CODE.test(token)) return press(token === " " ? "space" : token, token);
  const kitName = kitNameOf(token, kit);
  if (kitName === undefined || CONTROL_CODE.test(kitName)) return undefined;
  const name = NAMES[kitName] ?? kitName.toLowerCase().replaceAll("_", "+");
  return press(name, name.length === 1 ? name : "");
}

/** terminal-kit reads a sequence that it doesn't know as a burst of keys, none of them the whole. */
function kitNameOf(token: string, kit: Kit): string | undefined {
  let wholeName: string | undefined;
  const listener: KeyListener = (name, _, { code }) => {
    if (String(code) === token) wholeName = name;
  };
  kit.on("key", listener);
  kit.onStdin(Buffer.from(token));
  kit.off("key", listener);
  return wholeName;
}

function press(name: string, text: string): KeyEvent {
  return { type: "key", name, code: withoutModifiers(name), text, phase: "press" };
}
