import type { Stage } from "./stage.ts";

/** What the terminal and the loop offer the game. */
export interface Host {
  /** Whether key releases are reported. It can turn true after the first frame. */
  heldKeys(): boolean;
  /** Whether a key that was pressed in this scene is still down. Never, without releases. */
  isDown(keyName: string): boolean;
  /** Asks for a redraw after something changed outside a key or a tick, such as in a timer. */
  redraw(): void;
}

/** What the game offers the loop. */
export interface App {
  stage: Stage;
  /**
   * Writes the save now: called on every way out, and before suspending. Returns a line to tell
   * the player if it failed.
   */
  save(): string | undefined;
  /** Writes the crash report. Returns where, or undefined if it could not. */
  reportCrash(error: unknown): string | undefined;
}
