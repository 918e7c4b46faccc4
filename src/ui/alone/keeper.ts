import type { Message } from "../../game/turns/messages.ts";
import type { Parts } from "../../game/turns/turn-game.ts";
import type { OpenRun } from "../../store/runs/open-run.ts";
import { SaveError } from "../../store/save-error.ts";
import type { Savable, Sitting } from "./sitting.ts";

/** Milliseconds from a command to its being written, and so the least between two such writes. */
const WRITE_DELAY = 500;
/** Milliseconds before the player is told again that saving still fails. */
const REMINDER_DELAY = 15_000;
const DRAWING_TIME = 100;

/** Keeps a game on the disk as it is played, and until it is known to be there. */
export class Keeper<P extends Parts> implements Savable {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private warnedAt = 0;
  private isWriting = false;

  constructor(
    private readonly sitting: Sitting,
    readonly run: OpenRun<P>,
  ) {
    sitting.open.add(this);
    this.tellNotices();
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
    if (!this.run.isOver) this.writeSoon();
    else this.tell(this.attempt(() => this.run.write()));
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

  /** Recording a long game takes a moment, so the next screen is drawn first. */
  putDownSoon(): void {
    setTimeout(() => this.putDown(), DRAWING_TIME);
  }

  private finish(): void {
    this.run.settle();
    this.close();
  }

  private close(): void {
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
    this.sitting.warn(`${failure} Saving will be tried again.`);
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
