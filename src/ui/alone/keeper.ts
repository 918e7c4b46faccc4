import type { Message } from "../../game/turns/messages.ts";
import type { Parts } from "../../game/turns/turn-game.ts";
import type { OpenRun } from "../../store/runs/open-run.ts";
import { SaveError } from "../../store/save-error.ts";
import type { Savable, Sitting } from "./sitting.ts";

/** Milliseconds from a command to its being written, and so the least between two such writes. */
const WRITE_DELAY = 500;
/** Milliseconds before the player is told again that saving still fails. */
const REMINDER_DELAY = 15_000;
/** Milliseconds for which a warning outlasts play, whose every key would otherwise dismiss it. */
const READING_TIME = 5000;
const DRAWING_TIME = 100;
/** Milliseconds of work on the recording at a time, and so about the most that it delays a key. */
const RECORDING_SLICE = 3;

/** Keeps a game on the disk as it is played, and until it is known to be there. */
export class Keeper<P extends Parts> implements Savable {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private recordingTimer: ReturnType<typeof setTimeout> | undefined;
  private isDone = false;
  private warnedAt = 0;
  private warning = "";
  private isWriting = false;

  constructor(
    private readonly sitting: Sitting,
    readonly run: OpenRun<P>,
  ) {
    sitting.open.add(this);
    this.tellNotices();
    if (run.isUnplayed) this.writeSoon();
  }

  get state(): P["state"] {
    return this.run.state;
  }

  get messages(): Message[] {
    return this.run.messages;
  }

  /** An ending is on the disk before it is on the screen. */
  play(command: P["command"]): P["event"][] {
    const events = this.run.play(command, this.sitting.navigator.settings.record);
    if (Date.now() - this.warnedAt < READING_TIME) this.sitting.warn(this.warning);
    if (!this.run.isOver) this.writeSoon();
    else this.tell(this.attempt(() => this.run.write()));
    this.recordIn(DRAWING_TIME);
    return events;
  }

  save(): string | undefined {
    if (!this.run.isOver) return this.attempt(() => this.run.write());
    return this.sitting.open.has(this) ? this.attempt(() => this.finish()) : undefined;
  }

  /** Saves, and lets other windows have the game. If it can't be saved, it stays open. */
  putDown(): void {
    const failure = this.save();
    if (failure) this.tell(failure);
    else this.close();
    this.tellNotices();
  }

  /** For a game that is over. The next screen is drawn, and works, while the recording is made. */
  putDownSoon(): void {
    this.isDone = true;
    this.stopRecording();
    this.recordIn(DRAWING_TIME);
  }

  /**
   * The recording keeps up with the game between keys, so that little is left at the end. A later key
   * doesn't put it off, or a held one would leave it all to the last move.
   */
  private recordIn(delay: number): void {
    this.recordingTimer ??= setTimeout(() => {
      this.recordingTimer = undefined;
      if (this.run.recordFor(RECORDING_SLICE)) this.recordIn(0);
      else if (this.isDone) this.putDown();
    }, delay);
  }

  private finish(): void {
    this.run.settle();
    this.close();
    this.tellNotices();
  }

  private stopRecording(): void {
    clearTimeout(this.recordingTimer);
    this.recordingTimer = undefined;
  }

  private close(): void {
    this.stopRecording();
    this.run.close();
    this.sitting.open.delete(this);
  }

  private writeSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.isWriting) this.writeSoon();
      else void this.writeSlowly();
    }, WRITE_DELAY);
  }

  private async writeSlowly(): Promise<void> {
    this.isWriting = true;
    const failure = await this.run.writeSlowly().then(() => undefined, messageOf);
    this.isWriting = false;
    if (Date.now() - this.warnedAt >= REMINDER_DELAY) this.tell(failure);
  }

  private attempt(write: () => void): string | undefined {
    clearTimeout(this.timer);
    this.timer = undefined;
    try {
      write();
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }

  private tell(failure: string | undefined): void {
    if (!failure) return;
    this.warnedAt = Date.now();
    this.warning = `${failure} Saving will be tried again.`;
    this.sitting.warn(this.warning);
  }

  private tellNotices(): void {
    const notices = this.run.notices.splice(0);
    if (notices.length > 0) this.sitting.warn(notices.join(" "));
  }
}

function messageOf(error: unknown): string {
  if (error instanceof SaveError) return error.message;
  throw error;
}
