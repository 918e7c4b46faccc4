/** Works out what a game showed, by playing its tape again on a state of its own. */
import { grouped } from "../../core/words.ts";
import { diff, isSame, patched } from "../../game/recording/patch.ts";
import { commandAfter, startOf, type Tape } from "../../game/recording/tape.ts";
import type { Parts, TurnGame } from "../../game/turns/turn-game.ts";
import { MAX_COMMANDS, RecordingError } from "./format.ts";

/** It may follow a tape that is still growing, a little at a time. */
export class Recorder<P extends Parts> {
  private readonly state: P["state"];
  private readonly lines: string[];
  /** Kept as a reader will have it, and so apart from anything that the rules may go on to change. */
  private shown: unknown;
  /** How much of the tape's `played` has been read. */
  private offset = 0;

  /** The tape must be of this game's rules, or it may be started afresh under the recorder. */
  constructor(
    private readonly game: TurnGame<P>,
    private readonly tape: Tape<P>,
  ) {
    this.state = startOf(game, tape);
    const first = JSON.stringify({ view: game.viewOf(this.state), events: [] });
    this.lines = [first];
    this.shown = JSON.parse(first);
  }

  /** Works for about so many milliseconds, and returns whether it has reached the tape's end. */
  catchUp(milliseconds: number): boolean {
    const deadline = performance.now() + milliseconds;
    while (this.advance()) if (performance.now() >= deadline) return false;
    return true;
  }

  /** A line for each frame, or undefined if the game turns out otherwise than `end`. */
  framesUpTo(end: P["state"]): readonly string[] | undefined {
    this.catchUp(Number.POSITIVE_INFINITY);
    const outcomeOf = (state: P["state"]) => [this.game.viewOf(state), this.game.resultOf(state)];
    return isSame(outcomeOf(this.state), outcomeOf(end)) ? this.lines : undefined;
  }

  private advance(): boolean {
    const { game, state, lines } = this;
    const next = commandAfter(this.tape, this.offset);
    if (!next) return false;
    if (lines.length > MAX_COMMANDS) {
      throw new RecordingError(`a recording holds at most ${grouped(MAX_COMMANDS)} commands`);
    }
    const events = game.play(state, next.command);
    const patch = JSON.stringify(diff(this.shown, { view: game.viewOf(state), events }) ?? {});
    this.shown = patched(this.shown, JSON.parse(patch));
    lines.push(`[${JSON.stringify(next.command)},${patch}]`);
    this.offset = next.offset;
    return true;
  }
}
