import type { Surface } from "../../../core/surface.ts";
import type { Settings } from "../../../store/settings/settings.ts";
import type { Narration } from "../../reader/narration.ts";

/**
 * Shows one game's recordings, from views and events alone: it never asks the rules. Each has
 * passed its schema, but they come from a stranger and needn't agree with one another.
 */
export interface Projector<View, Event> {
  /** Jumps to a view, forgetting all messages and effects. */
  cut(view: View): void;
  /** Goes on by one command: the view after it, with the messages and effects of its events. */
  show(view: View, events: readonly Event[]): void;
  /** Ends every effect at once, and keeps the messages. */
  settle(): void;
  /** Fills the surface, which is at least 80 by 22. */
  draw(screen: Surface): void;
  narrate(): Narration;
  /** Whether an effect is under way. While one is, `tick` is called as it is for a scene. */
  isMoving(): boolean;
  tick(): void;
}

/** Makes a projector that is showing `first`. The settings can change at any time. */
export type MakeProjector<View, Event> = (
  first: View,
  settings: Readonly<Settings>,
) => Projector<View, Event>;
