/** Pressing keys as fast as a player might. */
import { CSI } from "../../src/terminal/tokenizer.ts";
import type { Times } from "./programs.ts";
import type { Pty } from "./pty.ts";

/** Milliseconds from a frame to the next key: for someone who knows the way, and for a held key. */
const BRISK_PACE = 100;
export const REPEAT_PACE = 30;

const MODIFIERS = { none: 1, shift: 2 };

const tap = (code: number, final: string, modifiers = MODIFIERS.none) =>
  `${CSI}${code};${modifiers}:1${final}${CSI}${code};${modifiers}:3${final}`;

export const ESC = tap(27, "u");
export const ENTER = tap(13, "u");
export const DOWN = tap(1, "B");
export const F1 = tap(11, "~");

export function letter(character: string): string {
  const key = character.toLowerCase();
  return tap(key.charCodeAt(0), "u", key === character ? MODIFIERS.none : MODIFIERS.shift);
}

/** Presses each key in turn, and gives the times of those that drew a frame. */
export async function follow(game: Pty, strokes: string[], pace = BRISK_PACE): Promise<Times[]> {
  const all: Times[] = [];
  for (const stroke of strokes) {
    await Bun.sleep(pace);
    const times = await game.press(stroke);
    if (times) all.push(times);
  }
  return all;
}
