import type { Line } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Parts } from "../../../game/turns/turn-game.ts";
import { type Settings, wantsStillness } from "../../../store/settings/settings.ts";
import type { Narration } from "../../reader/narration.ts";
import type { ViewedPlace } from "../../turns/place.ts";
import type { PlaceView } from "../../turns/view.ts";
import type { MessageStrip } from "../../widgets/message-strip.ts";

/** One game's screen, as it is set up for a view with nothing yet said. */
interface GameScreen<P extends Parts> {
  place: ViewedPlace<P>;
  messages: MessageStrip;
  picture: PlaceView;
}

/** What a game brings to the showing of its recordings. */
interface Projection<P extends Parts> {
  screenFor(view: P["view"]): GameScreen<P>;
  describe(events: readonly P["event"][], view: P["view"]): Line[];
}

/** Makes a projector that is showing `first`. The settings can change at any time. */
export type MakeProjector<P extends Parts = Parts> = (
  first: P["view"],
  settings: Readonly<Settings>,
) => Projector<P>;

/**
 * A game's own screen without its keys, shown from views and events alone: it never asks the rules.
 * Each has passed its schema, but they come from a stranger and needn't agree with one another.
 */
export class Projector<P extends Parts = Parts> {
  private screen: GameScreen<P>;

  constructor(
    first: P["view"],
    private readonly settings: Readonly<Settings>,
    private readonly projection: Projection<P>,
  ) {
    this.screen = projection.screenFor(first);
  }

  /** Jumps to a view, forgetting all messages and effects. */
  cut(view: P["view"]): void {
    this.screen = this.projection.screenFor(view);
  }

  /** Goes on by one command: the view after it, with the messages and effects of its events. */
  show(view: P["view"], events: readonly P["event"][]): void {
    const { place, messages } = this.screen;
    messages.age();
    for (const line of this.projection.describe(events, view)) messages.add(line);
    place.show(view, events, !wantsStillness(this.settings));
  }

  /** Ends every effect at once, and keeps the messages. */
  settle(): void {
    this.screen.place.effects.clear();
  }

  /** Fills the surface, which is at least 80 by 22. */
  draw(surface: Surface): void {
    this.screen.picture.draw(surface, {});
  }

  narrate(): Narration {
    return this.screen.picture.narrate();
  }

  /** Whether an effect is under way. While one is, `tick` is called as it is for a scene. */
  isMoving(): boolean {
    return this.screen.place.effects.isRunning;
  }

  tick(): void {
    this.screen.place.effects.tick();
  }
}
