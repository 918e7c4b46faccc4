/** A game's runs: those that are being played, one in each slot. */
import { startTape } from "../../game/recording/tape.ts";
import type { Parts } from "../../game/turns/turn-game.ts";
import { Lock } from "../disk/lock.ts";
import { dataFolder, type Environment } from "../paths.ts";
import { SaveError } from "../save-error.ts";
import { ENDINGS, idsAmong, SaveFiles } from "../save-files.ts";
import type { Board } from "../scores/board.ts";
import { Boards } from "../scores/boards.ts";
import { idOf, loadRun, type Run, slotOf } from "./format.ts";
import { type Keeping, type Venue, venueText } from "./keeping.ts";
import { namesIn, stemOf } from "./names.ts";
import { OpenRun } from "./open-run.ts";
import { RunFile } from "./run-file.ts";

export interface RunSummary<P extends Parts> extends Pick<Run<P>, "state" | "playedAt"> {
  venue: Venue;
  slot: Venue;
  isOpenElsewhere: boolean;
}

export class Runs<P extends Parts> {
  readonly boards: Boards;
  private readonly folder: string;

  constructor(
    readonly keeping: Keeping<P>,
    environment: Environment = process.env,
  ) {
    this.boards = new Boards(keeping, environment);
    this.folder = dataFolder("runs", environment);
  }

  /**
   * The games in progress, the latest first, and a sentence for each file that can't be played.
   * Any that ended as their process was killed are scored on the way.
   */
  list(): { games: RunSummary<P>[]; problems: string[] } {
    const games: RunSummary<P>[] = [];
    const problems: string[] = [];
    const noting = (work: () => void) => {
      try {
        work();
      } catch (error) {
        if (!(error instanceof SaveError)) throw error;
        if (error.kind !== "locked") problems.push(error.message);
      }
    };
    noting(() => {
      for (const stem of this.stems()) noting(() => games.push(...this.summaryOf(stem)));
    });
    return { games: games.sort((a, b) => b.playedAt.localeCompare(a.playedAt)), problems };
  }

  /**
   * Locks and resumes the game in a slot, or else begins the one that `setUp` gives, which is not
   * on the disk until it is written. Throws a `SaveError`, but not because the disk can't be written.
   */
  open(slot: Venue, setUp: (board: Board) => P["setup"]): OpenRun<P> {
    const file = this.lock(slot);
    try {
      return this.resume(file) ?? this.begin(file, setUp(this.boards.at(slot)));
    } catch (error) {
      file.close();
      throw error;
    }
  }

  /** Whether there is a game to carry on with in a slot. Throws a `SaveError`. */
  has(slot: Venue): boolean {
    return this.summaryOf(stemOf(this.keeping.game, slot)).length > 0;
  }

  private lock(slot: Venue): RunFile {
    const files = new SaveFiles(this.folder, stemOf(this.keeping.game, slot));
    const file = new RunFile(files, venueText(slot));
    try {
      file.ensureLock();
    } catch (error) {
      if (!(error instanceof SaveError) || error.kind === "locked") throw error;
    }
    return file;
  }

  /** Undefined if there is no game, once any that has ended is out of the way. */
  private resume(file: RunFile): OpenRun<P> | undefined {
    const loaded = loadRun(this.keeping, file.files);
    if (loaded instanceof SaveError) throw loaded;
    if (!loaded) return undefined;
    const { run, fault } = loaded;
    file.isFlawed = fault?.kind === "damaged";
    const open = new OpenRun(this.keeping, this.boards, file, run);
    if (fault) open.notices.push(`${fault.message} The kept copy was loaded.`);
    if (!this.hasEnded(run)) return open;
    if (open.isOver) open.settle();
    else file.remove();
    return undefined;
  }

  private begin(file: RunFile, setup: P["setup"]): OpenRun<P> {
    const { rules } = this.keeping;
    return new OpenRun(this.keeping, this.boards, file, {
      playedAt: new Date().toISOString(),
      isRecorded: true,
      state: rules.begin(setup),
      tape: startTape(rules, setup),
      messages: [],
    });
  }

  /** A game that is on its board has ended, whatever a file from before that may say. */
  private hasEnded({ state, tape }: Run<P>): boolean {
    const { keeping } = this;
    const game = { id: idOf(keeping, tape.setup), venue: keeping.venueOf(state) };
    return keeping.rules.resultOf(state) !== undefined || this.boards.has(game);
  }

  private summaryOf(stem: string): RunSummary<P>[] {
    const files = new SaveFiles(this.folder, stem);
    const loaded = loadRun(this.keeping, files);
    if (loaded instanceof SaveError) throw loaded;
    if (!loaded) return [];
    const { state, playedAt } = loaded.run;
    const venue = this.keeping.venueOf(state);
    const slot = slotOf(this.keeping, loaded.run);
    // A file that has been copied under another name is nobody's game in progress.
    if (stem !== stemOf(this.keeping.game, slot)) return [];
    if (!this.hasEnded(loaded.run)) {
      return [{ venue, slot, state, playedAt, isOpenElsewhere: Lock.isHeld(files.lock) }];
    }
    const file = this.lock(slot);
    try {
      this.resume(file);
    } finally {
      file.close();
    }
    return [];
  }

  private stems(): string[] {
    const names = namesIn(this.folder).filter((name) => name.startsWith(`${this.keeping.game}-`));
    return idsAmong(names, [ENDINGS.main, ENDINGS.copy]);
  }
}
