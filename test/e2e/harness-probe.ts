import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Game, type LaunchOptions, launch } from "./harness.ts";

export const PROBE = [process.execPath, require.resolve("./terminal-probe.ts")];

/** A terminal's modes as a shell leaves them, and must get them back. */
export const UNTOUCHED = {
  screen: "normal",
  isCursorHidden: false,
  pushedKeyFlags: 0,
  bracketedPasteMode: false,
  sendFocusMode: false,
  wraparoundMode: true,
};

/** Starts the probe app, and waits until it knows what sort of terminal it has. */
export async function launchProbe(options: LaunchOptions = {}) {
  const game = await launch({ command: PROBE, ...options });
  await game.waitFor(`releases: ${options.kitty === false ? "no" : "yes"}`);
  return game;
}

export function savesOf(game: Game) {
  const path = join(game.home, "saves.txt");
  return existsSync(path) ? Bun.JSONL.parse(readFileSync(path, "utf8")) : [];
}
