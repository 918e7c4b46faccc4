import { clamp } from "../../../core/numbers.ts";
import { RecordingError } from "../../../store/recordings/format.ts";
import type { Recording } from "../../../store/recordings/recording.ts";
import { type Settings, wantsStillness } from "../../../store/settings/settings.ts";
import { TICKS_PER_SECOND } from "../../scene.ts";
import type { MakeProjector, Projector } from "./projector.ts";

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Milliseconds a move, from the slowest. */
const SPEEDS = [5000, 2000, 1000, 500, 300, 200, 120, 70, 40, 20, 10, 5];
/** After a jump, this many moves are shown unseen, so that their messages are there. */
const RUN_UP = 12;

/** Where a recording has got to, and how it is going on. */
export class Playback {
  readonly projector: Projector;
  /** The frame on show. */
  index = 0;
  isPlaying = true;
  /** Why it has stopped at a frame that can't be shown. */
  fault: RecordingError | undefined;
  private waited = 0;

  /** `speed` is in milliseconds a move. */
  constructor(
    readonly recording: Recording,
    project: MakeProjector,
    private readonly settings: Readonly<Settings>,
    public speed: number,
  ) {
    this.projector = project(recording.frameAt(0).view, settings);
    this.isPlaying = !this.isAtEnd;
  }

  get last(): number {
    return this.recording.reel.last;
  }

  get isAtEnd(): boolean {
    return this.index === this.last;
  }

  get round(): number {
    return this.recording.roundAt(this.index);
  }

  toggle(): void {
    const shouldPlay = !this.isPlaying;
    if (this.isAtEnd) this.seek(0);
    this.isPlaying = shouldPlay && !this.isAtEnd;
  }

  step(by: 1 | -1): void {
    this.isPlaying = false;
    if (by > 0) this.advance();
    else this.seek(this.index - 1);
  }

  changeSpeed(way: "faster" | "slower"): void {
    const next =
      way === "faster"
        ? SPEEDS.find((speed) => speed < this.speed)
        : SPEEDS.findLast((speed) => speed > this.speed);
    this.speed = next ?? this.speed;
  }

  seek(wanted: number): void {
    const index = clamp(Math.round(wanted), 0, this.last);
    this.reaching(index, () => {
      const first = Math.max(0, index - RUN_UP);
      const frames = Array.from({ length: index - first + 1 }, (_, after) =>
        this.recording.frameAt(first + after),
      );
      for (const [after, { view, events }] of frames.entries()) {
        if (after === 0) this.projector.cut(view);
        else this.projector.show(view, events);
        this.projector.settle();
      }
    });
    this.waited = 0;
  }

  isMoving(): boolean {
    return this.isPlaying || this.projector.isMoving();
  }

  /** `isLate` cuts a tick short after a move, and the moves still owed are let go. */
  tick(isLate: () => boolean = () => false): void {
    this.projector.tick();
    if (!this.isPlaying) return;
    // Time owed at a slow speed isn't paid out in a rush at a fast one.
    this.waited = Math.min(this.waited, this.speed) + TICK_MS;
    while (this.isPlaying && this.waited >= this.speed) {
      this.waited -= this.speed;
      this.advance();
      if (isLate()) return;
    }
  }

  private advance(): void {
    if (this.isAtEnd) return;
    this.reaching(this.index + 1, () => {
      const { view, events } = this.recording.frameAt(this.index + 1);
      this.projector.show(view, events);
      if (wantsStillness(this.settings)) this.projector.settle();
    });
  }

  /** Stays where it is if the frames that `show` needs are unsound. */
  private reaching(index: number, show: () => void): void {
    try {
      show();
      this.index = index;
      this.fault = undefined;
    } catch (error) {
      if (!(error instanceof RecordingError)) throw error;
      this.fault = error;
    }
    if (this.fault || this.isAtEnd) this.isPlaying = false;
  }
}
