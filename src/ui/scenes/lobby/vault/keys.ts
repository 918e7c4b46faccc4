import type { KeyTable } from "../../../keys.ts";
import { LOBBY_KEYS } from "../keys.ts";

export const VAULT_LOBBY_KEYS = {
  up: { ...LOBBY_KEYS.up, help: "Pick out a game" },
  down: { ...LOBBY_KEYS.down, help: "Pick out a game" },
  play: { ...LOBBY_KEYS.play, help: "Begin it, or carry on with it" },
  seed: { keys: ["n"], help: "Name a seed to play", hint: "seed" },
  scores: { ...LOBBY_KEYS.scores, help: "Show its pack's score board" },
  watch: { ...LOBBY_KEYS.watch, help: "Watch the best game recorded on that board" },
  settings: LOBBY_KEYS.settings,
  close: { ...LOBBY_KEYS.close, help: "Leave the vaults" },
} as const satisfies KeyTable;
