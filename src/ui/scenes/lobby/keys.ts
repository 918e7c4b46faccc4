import type { KeyTable } from "../../keys.ts";

export const LOBBY_KEYS = {
  up: { keys: ["up", "k"], help: "Pick out a mine", hint: "move", shown: "↑↓" },
  down: { keys: ["down", "j"], help: "Pick out a mine" },
  play: { keys: ["enter"], help: "Go down it, or carry on there", hint: "play" },
  name: { keys: ["n"], help: "Type the name of a mine", hint: "name" },
  scores: { keys: ["b"], help: "Show its score board", hint: "board" },
  watch: { keys: ["w"], help: "Watch the best game recorded there", hint: "watch" },
  settings: { keys: ["s"], help: "Change the settings", hint: "settings", isSpare: true },
  close: { keys: ["esc"], help: "Leave the mines", hint: "leave" },
} as const satisfies KeyTable;
