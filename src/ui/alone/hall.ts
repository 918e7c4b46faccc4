import type { Surface } from "../../core/surface.ts";
import type { Parts } from "../../game/turns/turn-game.ts";
import { isSameVenue, type Venue } from "../../store/runs/keeping.ts";
import type { Runs } from "../../store/runs/runs.ts";
import { SaveError } from "../../store/save-error.ts";
import type { Board } from "../../store/scores/board.ts";
import type { Entry } from "../../store/scores/entry.ts";
import type { Navigator, Scene } from "../scene.ts";
import { showReplay } from "../scenes/replay/show.ts";
import { MorgueScene } from "../scenes/scores/morgue.ts";
import { ScoresScene } from "../scenes/scores/scene.ts";
import type { KeptGame } from "../turns/kept-game.ts";
import { Keeper } from "./keeper.ts";
import type { Sitting } from "./sitting.ts";

/** What one game brings to a hall. */
interface HallGame<P extends Parts> {
  runs: Runs<P>;
  /** Asks whatever must be known before playing in a slot. It may throw a `SaveError`. */
  prepare?(slot: Venue, proceed: () => void): void;
  setUp(board: Board): P["setup"];
  sceneFor(game: KeptGame<P>): Scene;
  /** What playing on this board would be: "again as heir". */
  playHint(board: Board): string;
  /** Draws a picture at the head of a board's screen, and returns the rest. */
  headFor(board: Board): (screen: Surface) => Surface;
}

/** Where the player goes from a game or a board, which is on top of the stage; or out of Orrery. */
export type WayOut = ((from: Venue) => void) | "quit";

/** The way from a game to its board, its recording and the next game. */
export class Hall<P extends Parts> {
  private readonly navigator: Navigator;

  constructor(
    private readonly sitting: Sitting,
    private readonly game: HallGame<P>,
    private readonly wayOut: WayOut,
  ) {
    this.navigator = sitting.navigator;
  }

  /** The scene of the game in a slot, begun if need be. Throws a `SaveError`. */
  gameAt(slot: Venue): Scene {
    const keeper = this.keeperAt(slot);
    const end = () => {
      this.navigator.replace(this.boardAt(keeper.run.venue, keeper.run.id));
      keeper.putDownSoon();
    };
    const quit = () => {
      // Quitting saves every open game, and can be called off, so then this one stays open.
      if (this.wayOut !== "quit") keeper.putDown();
      this.leave(slot);
    };
    const { state, messages } = keeper;
    const play = (command: P["command"]) => keeper.play(command);
    return this.game.sceneFor({ state, messages, play, quit, end });
  }

  /** Puts the game in a slot in place of the scene on top, or says why not. */
  play(slot: Venue): void {
    const { prepare } = this.game;
    const proceed = () => this.attempt(() => this.navigator.replace(this.gameAt(slot)));
    if (prepare) this.attempt(() => prepare(slot, proceed));
    else proceed();
  }

  /** Plays a last command in the game in a slot, without showing it. Throws a `SaveError`. */
  endWith(slot: Venue, command: P["command"]): void {
    const keeper = this.keeperAt(slot);
    keeper.play(command);
    keeper.putDown();
  }

  /** Tells the player of a `SaveError`. */
  attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      this.navigator.warn(error.message);
    }
  }

  boardAt(venue: Venue, justPlayed?: string): Scene {
    const { runs, playHint, headFor } = this.game;
    const board = runs.boards.at(venue);
    return new ScoresScene({
      board,
      scoring: runs.keeping,
      justPlayed,
      playHint: justPlayed ? playHint(board) : "play",
      drawHead: headFor(board),
      play: () => this.play(venue),
      watch: (entry) => this.watch(entry),
      read: (entry, notice) =>
        this.navigator.push(new MorgueScene(entry, notice, () => this.navigator.pop())),
      leave: () => this.leave(venue),
    });
  }

  watchBest({ entries }: Board): void {
    const best = entries.find((entry) => this.game.runs.boards.recordingOf(entry));
    if (best) this.watch(best);
    else this.navigator.warn("There is no recording of a game there.");
  }

  private leave(from: Venue): void {
    if (this.wayOut === "quit") this.navigator.quit();
    else this.wayOut(from);
  }

  private watch(entry: Entry): void {
    // The game that has just ended may not be recorded yet.
    this.sitting.save();
    const path = this.game.runs.boards.recordingOf(entry);
    if (path) void showReplay(this.navigator, path);
    else this.navigator.warn("There is no recording of that game.");
  }

  private keeperAt(slot: Venue): Keeper<P> {
    const { runs, setUp } = this.game;
    return this.unsavedAt(slot) ?? new Keeper(this.sitting, runs.open(slot, setUp));
  }

  /** A game that was put down when the disk wouldn't take it, and so is still open. */
  private unsavedAt(slot: Venue): Keeper<P> | undefined {
    for (const open of this.sitting.open) {
      if (!(open instanceof Keeper) || !isSameVenue(open.run.slot, slot)) continue;
      if (!open.run.isOver) return open;
      const failure = open.save();
      if (failure) throw new SaveError("unwritable", failure);
    }
    return undefined;
  }
}
