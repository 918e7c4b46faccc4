/** Works out what a game showed, by playing its tape again on a state of its own. */
import { diff, isSame, patched } from "../../game/recording/patch.ts";
import {
  commandAfter,
  copyOf,
  type Footage,
  keepToRules,
  startOf,
  type Tape,
} from "../../game/recording/tape.ts";
import type { Parts, TurnGame } from "../../game/turns/turn-game.ts";
import { ifPossible } from "../disk/files.ts";
import { withFrame } from "./footage.ts";

/**
 * It follows a tape that may still be growing, a little at a time, and adds to its footage. That is
 * saved with the game, so no later sitting, under whatever rules, has to work it out again.
 */
export class Recorder<P extends Parts> {
  /** The footage that it found, which stands even if the tape turns out not to lead to the game. */
  readonly found: Footage;
  private state: P["state"] | undefined;
  /** How much of the tape's `played` has been played on that state. */
  private offset = 0;
  /**
   * The last frame, as a reader will have it, and so apart from anything that the rules may go on to
   * change. While it is unknown, the next is given whole.
   */
  private shown: unknown;
  private hasFailed = false;

  /** `current` is the game as it stands at the tape's end. */
  constructor(
    private readonly game: TurnGame<P>,
    private readonly tape: Tape<P>,
    current: P["state"],
  ) {
    keepToRules(game, tape, current);
    this.found = tape.footage;
    if (this.found.frames === 0 || this.found.offset < tape.played.length) return;
    this.state = copyOf(current);
    this.offset = tape.played.length;
  }

  /**
   * Works for about so many milliseconds, and returns whether there is more to do. It never throws:
   * the game goes on, and `leadsTo` meets the same failure at the end.
   */
  workFor(milliseconds: number): boolean {
    if (this.hasFailed) return false;
    const isDone = ifPossible(() => this.catchUp(performance.now() + milliseconds));
    if (isDone !== undefined) return !isDone;
    this.hasFailed = true;
    this.state = undefined;
    this.offset = 0;
    return false;
  }

  /** Films the rest of the tape, and returns whether the game turns out as `end` has it. */
  leadsTo(end: P["state"]): boolean {
    this.catchUp(Number.POSITIVE_INFINITY);
    const outcomeOf = (state: P["state"]) => [this.game.viewOf(state), this.game.resultOf(state)];
    return isSame(outcomeOf(this.ownState()), outcomeOf(end));
  }

  private catchUp(deadline: number): boolean {
    while (this.advance(this.ownState())) if (performance.now() >= deadline) return false;
    return true;
  }

  private ownState(): P["state"] {
    const { game, tape } = this;
    this.state ??= startOf(game, tape);
    if (tape.footage.frames === 0) {
      const first = JSON.stringify({ view: game.viewOf(this.state), events: [] });
      tape.footage = withFrame(tape.footage, first, 0);
      this.shown = JSON.parse(first);
    }
    return this.state;
  }

  private advance(state: P["state"]): boolean {
    const { game, tape } = this;
    const next = commandAfter(tape, this.offset);
    if (!next) return false;
    const events = game.play(state, next.command);
    this.offset = next.offset;
    if (next.offset <= tape.footage.offset) {
      this.shown = undefined;
      return true;
    }
    const patch = JSON.stringify(diff(this.shown, { view: game.viewOf(state), events }) ?? {});
    this.shown = patched(this.shown, JSON.parse(patch));
    const line = `[${JSON.stringify(next.command)},${patch}]`;
    tape.footage = withFrame(tape.footage, line, next.offset);
    return true;
  }
}
