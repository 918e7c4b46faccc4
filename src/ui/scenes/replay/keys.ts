import type { Nouns } from "../../../store/recordings/games.ts";
import type { KeyTable } from "../../keys.ts";

const STEP = "Step back or on by one move, and pause";
const SKIP = "Skip back or on by a twentieth of the game";
const FLOOR = floorHelp("floor");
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
  round: { keys: ["g"], help: roundHelp("round"), hint: "round" },
  close: { keys: ["esc", "q"], help: "Stop watching", hint: "close" },
} as const satisfies KeyTable;

export const REPLAY_ROUND_KEYS = {
  go: { keys: ["enter"], help: "Go to that round", hint: "go" },
  cancel: { keys: ["esc"], help: "Stay where you are", hint: "cancel" },
} as const satisfies KeyTable;

/** The same keys, in one game's words. */
export function replayKeysFor({ round, floor }: Nouns) {
  const help = floorHelp(floor);
  return {
    ...REPLAY_KEYS,
    previousFloor: { ...REPLAY_KEYS.previousFloor, help },
    nextFloor: { ...REPLAY_KEYS.nextFloor, help, hint: floor },
    round: { ...REPLAY_KEYS.round, help: roundHelp(round), hint: round },
  };
}

export function roundKeysFor({ round }: Nouns) {
  return { ...REPLAY_ROUND_KEYS, go: { ...REPLAY_ROUND_KEYS.go, help: `Go to that ${round}` } };
}

function floorHelp(floor: string): string {
  return `Go to the last change of ${floor}, or the next`;
}

function roundHelp(round: string): string {
  return `Type a ${round} to go to`;
}
