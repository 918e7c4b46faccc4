import * as v from "valibot";
import { listOf, peek, type Schema } from "../schema/parts.ts";
import { damaged, type Frame, type Header } from "./format.ts";
import type { Glance, Recorded, RecordedName } from "./games.ts";
import { lineOf, Reel } from "./reel.ts";

const MAX_EVENTS = 2000;
/**
 * How much is checked on opening, as JSON: all of a game of the usual size. Every frame is checked
 * before it is shown, so the rest is only found out later.
 */
const CHECKED_AT_ONCE = 40_000_000;
const AT_FIRST_FAULT = { abortEarly: true };

/** A recording that has been opened. Whatever it gives out is safe to show. */
export class Recording {
  readonly reel: Reel;
  /** One for each frame. */
  readonly glances: Glance[] = [];
  private readonly frame: Schema<Frame>;

  /** `lines` are those after the header. Throws a `RecordingError`. */
  constructor(
    readonly header: Header & { game: RecordedName },
    readonly recorded: Recorded,
    lines: readonly string[],
  ) {
    // Other rules may have events that these know nothing of, and those are passed over.
    const event =
      header.isWhole && header.rules === recorded.game.rules
        ? recorded.event
        : v.fallback(v.optional(recorded.event), undefined);
    this.frame = v.object({ view: recorded.view, events: listOf(event, MAX_EVENTS) });

    let checkedSoFar = 0;
    this.reel = new Reel(lines, (frame, index, size) => {
      checkedSoFar += size;
      const isDue = checkedSoFar <= CHECKED_AT_ONCE || index === lines.length - 1;
      if (isDue) checked(this.frame, frame, index);
      this.glances.push(checked(recorded.glance, peek(frame, "view"), index));
      if (this.roundAt(index) < this.roundAt(index - 1)) {
        throw damaged(`the ${recorded.nouns.round}s run backwards at ${lineOf(index)}`);
      }
    });
  }

  /** Throws a `RecordingError` if the frame is one that the game couldn't have shown. */
  frameAt(index: number): Frame {
    return checked(this.frame, this.reel.frameAt(index), index);
  }

  roundAt(index: number): number {
    return this.glances[index]?.round ?? 0;
  }
}

function checked<T>(schema: Schema<T>, input: unknown, index: number): T {
  const outcome = v.safeParse(schema, input, AT_FIRST_FAULT);
  if (outcome.success) return outcome.output;
  throw damaged(`${lineOf(index)} shows something impossible`);
}
