import type { Size } from "../../core/geometry.ts";
import { setCode } from "./rows.ts";

/** The cells that you have seen: a row of text for each row of the map, `x` seen and `.` not. */
export type Memory = string[];

const SEEN = "x";
const UNSEEN = ".";
const SEEN_CODE = SEEN.charCodeAt(0);

export function blankMemory({ width, height }: Size): Memory {
  return Array.from({ length: height }, () => UNSEEN.repeat(width));
}

export function hasSeen(memory: Memory, x: number, y: number): boolean {
  return memory[y]?.charCodeAt(x) === SEEN_CODE;
}

export function remember(memory: Memory, x: number, y: number): void {
  if (!hasSeen(memory, x, y)) setCode(memory, { x, y }, SEEN);
}
