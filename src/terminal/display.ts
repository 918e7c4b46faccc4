import type { Point } from "../core/geometry.ts";
import type { Cells } from "../core/surface.ts";
import type { ColourChoice } from "./colour-depth.ts";
import type { InputEvent } from "./events.ts";

export interface TerminalListener {
  input(event: InputEvent): void;
  /** Says whether the keys from here on will have releases. */
  releases(areReported: boolean): void;
  resized(): void;
  /** The terminal may be ready for a frame that it was not ready for before. */
  caughtUp(): void;
}

export interface DisplayChoices {
  colours: ColourChoice;
  hasMouse: boolean;
}

/** What the game loop needs of a terminal. */
export interface Display {
  readonly width: number;
  readonly height: number;
  /** While this is false, frames should be skipped. */
  readonly isReady: boolean;
  /** Acts only on a change, so it can be called before every frame. */
  configure(choices: DisplayChoices): void;
  /** The real cursor shows only if it is given a place. */
  show(picture: Cells, cursor?: Point): void;
  /** Switches between keys as plain text, for typing, and keys with releases. */
  setTyping(isTyping: boolean): void;
  listen(listener: TerminalListener): void;
}
