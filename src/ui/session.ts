import type { Voyage } from "../game/voyage/voyage.ts";
import { type OpenSave, SaveError } from "../store/saves.ts";

/** Milliseconds from a change to its being written, and so the least between two such writes. */
const WRITE_DELAY = 500;
/** Milliseconds from a change of scene to its being written, which let its frame go first. */
const SCENE_DELAY = 40;
/** Milliseconds before the player is told again that saving still fails. */
const REMINDER_DELAY = 60_000;
/** Milliseconds for which a warning outlasts play, whose every key would otherwise dismiss it. */
const READING_TIME = 5000;

/** The character being played. Change `voyage` in place, then call `touch` or `save`. */
export class Session {
  readonly voyage: Voyage;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueAt = 0;
  /** The slow write that is under way, unless a later save has overtaken it. */
  private slowWrite: Promise<void> | undefined;
  private lastFailure: string | undefined;
  private warnedAt = 0;
  private watcher: (() => void) | undefined;

  /** `warn` tells the player of a failed write. It may be called from a timer. */
  constructor(
    private readonly file: Pick<OpenSave, "voyage" | "write" | "writeSlowly" | "close">,
    private readonly warn: (text: string) => void,
  ) {
    this.voyage = file.voyage;
  }

  /** Why the latest write failed, if it did. */
  get failure(): string | undefined {
    return this.lastFailure;
  }

  /** Writes now, and waits for the disk. `isFinal` is for what the kept copy must not undo, such as a death. */
  save(options: { isFinal?: boolean } = {}): void {
    this.stopTimer();
    this.slowWrite = undefined;
    try {
      this.file.write(options);
      this.lastFailure = undefined;
    } catch (error) {
      this.fail(error);
    }
  }

  saveSoon(): void {
    this.writeWithin(SCENE_DELAY);
  }

  /** Calls `watcher` on every `touch`, in place of any earlier one. */
  watch(watcher: () => void): void {
    this.watcher = watcher;
  }

  /** Says that something has changed, to be written soon. */
  touch(): void {
    this.watcher?.();
    this.writeWithin(WRITE_DELAY);
    if (this.lastFailure && Date.now() - this.warnedAt < READING_TIME) this.tell(this.lastFailure);
  }

  /** Lets other windows have the character, without writing. */
  close(): void {
    this.stopTimer();
    this.file.close();
  }

  private writeWithin(delay: number): void {
    const dueAt = performance.now() + delay;
    if (this.timer && this.dueAt <= dueAt) return;
    this.stopTimer();
    this.dueAt = dueAt;
    this.timer = setTimeout(() => this.writeSlowly(), delay);
  }

  /** One at a time, or on a slow disk each would overtake the last and none would land. */
  private async writeSlowly(): Promise<void> {
    this.timer = undefined;
    if (this.slowWrite) return this.writeWithin(SCENE_DELAY);
    const write = this.file.writeSlowly();
    this.slowWrite = write;
    try {
      await write;
      if (this.slowWrite === write) this.lastFailure = undefined;
    } catch (error) {
      if (this.slowWrite === write) this.fail(error);
    }
    if (this.slowWrite === write) this.slowWrite = undefined;
  }

  private fail(error: unknown): void {
    if (!(error instanceof SaveError)) throw error;
    const failure = error.message;
    const isNews = failure !== this.lastFailure || Date.now() - this.warnedAt >= REMINDER_DELAY;
    this.lastFailure = failure;
    if (!isNews) return;
    this.warnedAt = Date.now();
    this.tell(failure);
  }

  private tell(failure: string): void {
    this.warn(`${failure} You can play on, and saving will be tried again.`);
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
