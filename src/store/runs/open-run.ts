import * as v from "valibot";
import { playOnTape } from "../../game/recording/tape.ts";
import type { Message } from "../../game/turns/messages.ts";
import type { Parts } from "../../game/turns/turn-game.ts";
import { lossBy } from "../disk/causes.ts";
import { ifPossible } from "../disk/files.ts";
import { RUN_FORMAT } from "../migrations.ts";
import { Recorder } from "../recordings/recorder.ts";
import { recordingOf } from "../recordings/write.ts";
import { SaveError } from "../save-error.ts";
import type { Boards } from "../scores/boards.ts";
import { type Entry, entryFor } from "../scores/entry.ts";
import { documentOf, writeWhole } from "./documents.ts";
import { idOf, type Run, slotOf } from "./format.ts";
import type { Keeping, Venue } from "./keeping.ts";
import type { RunFile } from "./run-file.ts";

/** Milliseconds for the recording to catch up in, so that a game is put down with all of its footage. */
const LAST_RECORDING_TIME = 50;

/**
 * A game being played. It ends in steps, each of which can be done twice: the ending is saved, put
 * on the board and in the morgue, recorded, and only then removed. Whoever opens it next
 * finishes what is left.
 */
export class OpenRun<P extends Parts> {
  readonly id: string;
  readonly venue: Venue;
  readonly slot: Venue;
  /** What the player should be told, of how it loaded or what could not be kept of it. */
  readonly notices: string[] = [];
  /** A command threw, so the state is half changed, and the last save is the better one. */
  private isSpoilt = false;
  private isEndingSaved: boolean;
  private readonly recorder: Recorder<P>;

  constructor(
    private readonly keeping: Keeping<P>,
    private readonly boards: Boards,
    private readonly file: RunFile,
    private readonly run: Run<P>,
  ) {
    this.id = idOf(keeping, run.tape.setup);
    this.venue = keeping.venueOf(run.state);
    this.slot = slotOf(keeping, run);
    this.isEndingSaved = this.isOver;
    this.recorder = new Recorder(keeping.rules, run.tape, run.state);
  }

  get state(): P["state"] {
    return this.run.state;
  }

  get messages(): Message[] {
    return this.run.messages;
  }

  get isUnplayed(): boolean {
    return this.run.tape.played.length === 0;
  }

  get isOver(): boolean {
    return this.keeping.rules.resultOf(this.state) !== undefined;
  }

  /** `isRecorded` counts as it stands when the game ends. */
  play(command: P["command"], isRecorded: boolean): P["event"][] {
    if (this.isOver) return [];
    this.isSpoilt = true;
    const events = playOnTape(this.keeping.rules, this.run.tape, this.state, command);
    this.isSpoilt = false;
    Object.assign(this.run, { isRecorded, playedAt: new Date().toISOString() });
    return events;
  }

  /** Saves now, and scores the game if it is over; or throws a `SaveError`. */
  write(): void {
    if (this.isSpoilt) return;
    this.recordFor(LAST_RECORDING_TIME);
    const entry = this.entry();
    if (entry) this.writeEnding(entry);
    else this.file.write(this.loadableBytes());
  }

  /** For a game that goes on. Rejects with a `SaveError`. */
  async writeSlowly(): Promise<void> {
    if (!this.isSpoilt) await this.file.writeSlowly(this.loadableBytes());
  }

  /** Gets on with the recording for a moment, and returns whether there is more of it to do. */
  recordFor(milliseconds: number): boolean {
    return this.run.isRecorded && this.recorder.workFor(milliseconds);
  }

  /** Does all that is left to do for a game that is over; or throws a `SaveError`, and keeps it. */
  settle(): void {
    const entry = this.entry();
    if (!entry) return;
    this.writeEnding(entry);
    this.without("The morgue is out of date", () => this.boards.writeMorgue(this.venue));
    if (this.run.isRecorded && !this.boards.recordingOf(entry)) this.record();
    this.file.remove();
  }

  /** Lets other windows have it, without writing. */
  close(): void {
    this.file.close();
  }

  /** Either the run or the board is enough to make the ending stick. */
  private writeEnding(entry: Entry): void {
    ifPossible(() => {
      if (!this.isEndingSaved) this.file.write(this.bytes());
      this.isEndingSaved = true;
    });
    try {
      this.boards.add(entry);
    } catch (error) {
      // Even a full disk lets a file be deleted, and the dead must not be left alive on it.
      if (!this.isEndingSaved) ifPossible(() => this.file.remove());
      throw error;
    }
  }

  private record(): void {
    const { tape, state } = this.run;
    this.without("No recording was kept", () => {
      const bytes = recordingOf(this.keeping.rules, tape, state, this.recorder);
      writeWhole(this.boards.recordingPath(this), bytes);
    });
  }

  /** For what a game can end without. */
  private without(loss: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      const notice = lossBy(error, loss);
      if (!this.notices.includes(notice)) this.notices.push(notice);
    }
  }

  private entry(): Entry | undefined {
    const origin = { id: this.id, date: this.run.playedAt, isImported: false };
    return entryFor(this.keeping, { setup: this.run.tape.setup, state: this.state }, origin);
  }

  /** A bug that spoils the game in memory mustn't spoil the file and then its copy. */
  private loadableBytes(): Buffer {
    if (v.is(this.keeping.schemas.state, this.state)) return this.bytes();
    throw new SaveError("unwritable", "Can't save the game, as it no longer makes sense.");
  }

  private bytes(): Buffer {
    return documentOf(RUN_FORMAT, this.run);
  }
}
