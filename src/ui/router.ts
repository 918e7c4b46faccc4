import { linkedFrame } from "../game/delves/state.ts";
import type { Tiding } from "../game/errands/errands.ts";
import type { VoyageCommand, VoyageEvent } from "../game/voyage/commands.ts";
import { playVoyage } from "../game/voyage/play.ts";
import { Guide } from "./guide/guide.ts";
import type { Journey } from "./journey.ts";
import type { Navigator, Scene } from "./scene.ts";
import { AboardScene } from "./scenes/aboard/scene.ts";
import { CrawlScene } from "./scenes/crawl/scene.ts";
import { sceneThrough } from "./scenes/delve/link.ts";
import { DockScene } from "./scenes/dock/scene.ts";
import { FlightScene } from "./scenes/flight/scene.ts";
import { TownScene } from "./scenes/town/scene.ts";
import type { Session } from "./session.ts";
import { tellTidings } from "./tidings.ts";
import { MessageStrip } from "./widgets/message-strip.ts";
import { describeVoyageEvent } from "./words/voyage.ts";

/** The events that leave you where you were. */
const STAYING: readonly VoyageEvent["type"][] = ["refused", "sold", "boughtFuel"];

function isTiding(event: VoyageEvent): event is Tiding {
  return event.type === "contractNews" || event.type === "threadNews";
}

/** The one place that knows which scene goes with where you are. */
export class Router implements Journey {
  readonly messages: MessageStrip;
  readonly guide: Guide;

  constructor(
    readonly navigator: Navigator,
    readonly session: Session,
    readonly keyboard: Journey["keyboard"],
  ) {
    this.messages = new MessageStrip(session.voyage.messages);
    this.guide = new Guide(session.voyage, navigator, keyboard);
    session.watch(() => this.guide.review());
  }

  perform(command: VoyageCommand): VoyageEvent[] {
    const events = playVoyage(this.session.voyage, command);
    this.messages.age();
    for (const event of events) {
      const line = describeVoyageEvent(event);
      if (line) this.messages.add(line);
    }
    if (events.every((event) => isTiding(event) || STAYING.includes(event.type)))
      this.session.touch();
    else this.carryOn();
    tellTidings(this, events.filter(isTiding));
    return events;
  }

  carryOn(): void {
    this.guide.arrive();
    this.navigator.enter(this.sceneHere());
  }

  private sceneHere(): Scene {
    const { crawl, delves, whereabouts } = this.session.voyage;
    if (crawl) return new CrawlScene(this, crawl);
    const frame = linkedFrame(delves);
    if (frame) return sceneThrough(this, frame);
    const scenes = { helm: FlightScene, aboard: AboardScene, dock: DockScene, town: TownScene };
    return new scenes[whereabouts.post.at](this);
  }
}
