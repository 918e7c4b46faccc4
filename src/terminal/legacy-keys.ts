import type { KeyEvent } from "./events.ts";
import type { Kit } from "./kit.ts";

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

/** Names keys as terminals have always sent them: text, control codes and short sequences. */
export class LegacyKeys {
  private heard: string | undefined;

  constructor(private readonly kit: Kit) {
    kit.on("key", (name) => {
      this.heard = name;
    });
  }

  /** The key that one whole character or sequence stands for, if any. */
  read(token: string): KeyEvent | undefined {
    if (!CONTROL_CODE.test(token)) return press(token === " " ? "space" : token, token);
    const kitName = this.kitNameOf(token);
    if (kitName === undefined || CONTROL_CODE.test(kitName)) return undefined;
    const name = NAMES[kitName] ?? kitName.toLowerCase().replaceAll("_", "+");
    return press(name, name.length === 1 ? name : "");
  }

  private kitNameOf(token: string): string | undefined {
    this.heard = undefined;
    this.kit.onStdin(Buffer.from(token));
    return this.heard;
  }
}

function press(name: string, text: string): KeyEvent {
  const code = name.replace(/^(ctrl\+|alt\+|shift\+)+/, "").toLowerCase();
  return { type: "key", name, code, text, phase: "press" };
}
