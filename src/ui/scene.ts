import type { Size } from "../core/geometry.ts";
import type { Surface } from "../core/surface.ts";
import type { Settings } from "../store/settings/settings.ts";
import type { KeyTable } from "./keys.ts";
import type { Narration } from "./reader/narration.ts";
import type { TextField } from "./widgets/text-field.ts";

export const TICKS_PER_SECOND = 30;

/** The key that asked for an action. */
export interface KeyPress {
  name: string;
  /** Whether the key is being held down: known where releases are reported, else judged by timing. */
  isRepeat: boolean;
}

/** A screen, or a panel over one. It turns keys into commands and state into a picture. */
export interface Scene<Action extends string = string> {
  /** Heads its list of keys. */
  readonly title: string;
  readonly keys: KeyTable<Action>;
  /** A panel leaves what is under it on show, dimmed and still. */
  readonly isPanel?: boolean;

  act(action: Action, press: KeyPress): void;
  /** A scene with this takes every key itself, by name, and its table is only for hints. */
  catchKey?(press: KeyPress): void;
  /** Any fresh key calls this first, to stop what the scene does by itself. True if it did stop. */
  interrupt?(): boolean;
  /** Whether an action is worth a hint just now. All are, if this is left out. */
  offers?(action: Action): boolean;
  /** The field that is being typed in, if any. It gets text before the key table does. */
  field?(): TextField | undefined;

  /** Draws on everything but the line of keys. Drawing changes nothing that the rules can see. */
  draw(screen: Surface): void;
  /** The screen in words. A scene that is only text can do without. */
  narrate?(): Narration;
  /** While this is true, `tick` is called `TICKS_PER_SECOND` times a second. */
  isMoving?(): boolean;
  tick?(): void;
  /**
   * Gets ready what may be opened from here, a slice at each step, while the player does nothing.
   * It only fills caches: it may never be run, or be left unfinished.
   * `body` is the size that scenes are drawn at, if they are drawn.
   */
  workAhead?(body?: Size): Iterable<unknown>;
  /** What the work ahead depends on. Whenever this is something else, the work begins afresh. */
  readonly workTopic?: unknown;
}

/** How a scene moves the player to another. The title lies under all the rest. */
export interface Navigator {
  /** The player's settings. They can change at any time, so read them when they are needed. */
  readonly settings: Readonly<Settings>;
  push(scene: Scene): void;
  pop(): void;
  replace(scene: Scene): void;
  /** Puts a scene in place of everything above the title. */
  enter(scene: Scene): void;
  toTitle(): void;
  showSettings(): void;
  showManual(): void;
  /** Opens a scene that must be loaded first. Keys and pastes are kept for it, and clicks dropped. */
  load(open: () => Promise<void>): Promise<void>;
  quit(): void;
  /** Shows a warning across the top of whatever is on screen, until the next key. */
  warn(text: string): void;
}
