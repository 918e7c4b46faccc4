/** The recording's file, which docs/recordings.md describes: lines of JSON, in Zstandard. */
import * as v from "valibot";
import type { Result } from "../../game/turns/turn-game.ts";
import { objectOf, TALLY, TEXT, wholeBetween } from "../schema/parts.ts";
import { RESULT } from "../schema/result.ts";

/** How the name of a recording's file ends. */
export const RECORDING_ENDING = ".orrec";

export const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 16 * MEGABYTE;
export const MAX_TEXT_BYTES = 64 * MEGABYTE;
export const MAX_COMMANDS = 200_000;

/** What is wrong with a recording. The message is one line, fit to show. */
export class RecordingError extends Error {}

/** The first line. */
export interface Header {
  game: string;
  rules: number;
  /** False if its commands don't lead from its setup to its end, as when the rules changed midway. */
  isWhole: boolean;
  commands: number;
  result: Result;
  /** Only verifying reads it, so that a recording outlives its game's schema for one. */
  setup: unknown;
}

/** What a command showed. The first frame, before any command, has no events. */
export interface Frame<View = unknown, Event = unknown> {
  view: View;
  events: Event[];
}

export const HEADER = objectOf<Header>({
  game: TEXT,
  rules: wholeBetween(1),
  isWhole: v.boolean(),
  commands: TALLY,
  result: RESULT,
  setup: v.unknown(),
});

export function damaged(how: string): RecordingError {
  return new RecordingError(`it is damaged: ${how}`);
}
