import { basename, dirname } from "node:path";
import { printable } from "../core/text.ts";
import { causeOf, isOfFolder } from "./disk/causes.ts";

/** Why a file can't be played. */
export type Problem = "newer" | "foreign" | "damaged" | "unreadable" | "missing";

/** `locked` is open in another process; `changed` is replaced by one since it was loaded. */
type Failure = Problem | "locked" | "changed" | "unwritable";

/** A failure that the player should hear about. The message names the file and the cause. */
export class SaveError<Kind extends Failure = Failure> extends Error {
  constructor(
    readonly kind: Kind,
    sentence: string,
  ) {
    super(printable(sentence));
  }
}

export function unwritableFolder(folder: string, error: unknown): SaveError {
  return new SaveError("unwritable", `Can't save in ${folder}: ${causeOf(error)}.`);
}

export function unwritable(path: string, error: unknown): SaveError {
  if (error instanceof SaveError) return error;
  if (isOfFolder(error)) return unwritableFolder(dirname(path), error);
  return new SaveError("unwritable", `Can't save ${basename(path)}: ${causeOf(error)}.`);
}
