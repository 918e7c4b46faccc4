import type { KeyTable } from "../../keys.ts";
import { END_KEYS } from "../../widgets/list-ends.ts";

export const SCORES_KEYS = {
  up: { keys: ["up", "k"], help: "Pick out a game", hint: "move", shown: "↑↓" },
  down: { keys: ["down", "j"], help: "Pick out a game" },
  pageUp: { keys: ["pageup", "ctrl+u"], help: "Move a page" },
  pageDown: { keys: ["pagedown", "ctrl+d"], help: "Move a page" },
  ...END_KEYS,
  play: { keys: ["enter"], help: "Play here again", hint: "play" },
  watch: { keys: ["w"], help: "Watch its recording", hint: "watch" },
  morgue: { keys: ["m"], help: "Read all that is kept of it", hint: "morgue" },
  leave: { keys: ["esc", "q"], help: "Leave the board", hint: "leave" },
} as const satisfies KeyTable;
