import type { Surface } from "../../../core/surface.ts";
import type { MineEvent } from "../../../game/mines/events.ts";
import type { MineView } from "../../../game/mines/view.ts";
import { type Settings, wantsStillness } from "../../../store/settings/settings.ts";
import type { Narration } from "../../reader/narration.ts";
import { NO_GUIDE, PlaceView } from "../../turns/view.ts";
import { MessageStrip } from "../../widgets/message-strip.ts";
import { describeMineEvents } from "../../words/mines.ts";
import type { MakeProjector, Projector } from "../replay/projector.ts";
import { MinePlace } from "./place.ts";

export const projectMine: MakeProjector<MineView, MineEvent> = (first, settings) =>
  new MineProjector(first, settings);

/** The game's own screen, without its keys. */
class MineProjector implements Projector<MineView, MineEvent> {
  private readonly messages = new MessageStrip([]);
  private readonly place: MinePlace;
  private readonly picture: PlaceView;

  constructor(
    first: MineView,
    private readonly settings: Readonly<Settings>,
  ) {
    this.place = new MinePlace(first, () => settings);
    this.picture = new PlaceView({ messages: this.messages, guide: NO_GUIDE }, this.place);
  }

  cut(view: MineView): void {
    this.messages.age();
    this.messages.messages.length = 0;
    this.place.show(view, []);
    this.settle();
  }

  show(view: MineView, events: readonly MineEvent[]): void {
    this.messages.age();
    for (const line of describeMineEvents(events, view)) this.messages.add(line);
    this.place.show(view, wantsStillness(this.settings) ? [] : events);
  }

  settle(): void {
    this.place.effects.clear();
  }

  draw(screen: Surface): void {
    this.picture.draw(screen, {});
  }

  narrate(): Narration {
    return this.picture.narrate();
  }

  isMoving(): boolean {
    return this.place.effects.isRunning;
  }

  tick(): void {
    this.place.effects.tick();
  }
}
