import { printable } from "../core/text.ts";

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
