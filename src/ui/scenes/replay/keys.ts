import type { KeyTable } from "../../keys.ts";

const STEP = "Step back or on by one move, and pause";
const SKIP = "Skip back or on by a twentieth of the game";
const FLOOR = "Go to the last change of floor, or the next";
const ENDS = "Go to the start or the end";
const SPEED = "Play faster or slower";

export const REPLAY_KEYS = {
  pause: { keys: ["space", "p"], help: "Pause, or play; at the end, play again", hint: "pause" },
  stepBack: { keys: ["left", "h"], help: STEP, hint: "step", shown: "←→" },
  stepOn: { keys: ["right", "l"], help: STEP },
  faster: { keys: ["+", "up", "k", "="], help: SPEED, hint: "faster" },
  slower: { keys: ["-", "down", "j"], help: SPEED, hint: "slower" },
  skipBack: { keys: ["H", "shift+left", "pageup"], help: SKIP, hint: "back", isSpare: true },
  skipOn: { keys: ["L", "shift+right", "pagedown"], help: SKIP, hint: "skip", isSpare: true },
  previousFloor: { keys: ["[", "<"], help: FLOOR },
  nextFloor: { keys: ["]", ">"], help: FLOOR, hint: "floor" },
  start: { keys: ["home"], help: ENDS },
  end: { keys: ["end", "G"], help: ENDS },
  round: { keys: ["g"], help: "Type a round to go to", hint: "round" },
  close: { keys: ["esc", "q"], help: "Stop watching", hint: "close" },
} as const satisfies KeyTable;

export const REPLAY_ROUND_KEYS = {
  go: { keys: ["enter"], help: "Go to that round", hint: "go" },
  cancel: { keys: ["esc"], help: "Stay where you are", hint: "cancel" },
} as const satisfies KeyTable;
