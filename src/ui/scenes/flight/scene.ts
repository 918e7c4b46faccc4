import { FlightPainter } from "../../../art/flight/paint.ts";
import type { Surface } from "../../../core/surface.ts";
import type { FlightEvent } from "../../../game/flight/controls.ts";
import { isSettled, playFlight } from "../../../game/flight/play.ts";
import { surroundingsOf } from "../../../game/voyage/surroundings.ts";
import type { Locale } from "../../../world/space/locale.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import { showHistory } from "../../panels/history.ts";
import { showPauseMenu } from "../../panels/pause-menu.ts";
import { type KeyPress, type Scene, TICKS_PER_SECOND } from "../../scene.ts";
import { drawFrame } from "../../widgets/frame.ts";
import { describeFlightEvent } from "../../words/flight.ts";
import { openStarMap, openSystemMap } from "../maps/open.ts";
import { openSheet } from "../sheet/sheet.ts";
import { HeldHelm, type Helm, isLever, ThrottleHelm } from "./helm.ts";
import type { FlightAction } from "./keys.ts";
import { Lookout } from "./lookout.ts";
import { obstaclesTo } from "./now.ts";
import { writeStatus } from "./status.ts";

/** A write waits for the disk, so flying alone asks for one only this often. */
const TICKS_BETWEEN_SAVES = 10 * TICKS_PER_SECOND;

/** At the helm. */
export class FlightScene implements Scene<FlightAction> {
  readonly title = "In flight";
  private readonly locale: Locale;
  private readonly painter: FlightPainter;
  private readonly lookout: Lookout;
  private readonly helms: { held: Helm; throttle: Helm };
  private ticksUnsaved = 0;

  constructor(private readonly journey: Journey) {
    const { voyage } = journey.session;
    this.locale = surroundingsOf(voyage).locale;
    this.painter = new FlightPainter(voyage.flight, this.locale);
    this.lookout = new Lookout(voyage, this.locale);
    const held = new HeldHelm((key) => journey.keyboard.isDown(key));
    this.helms = { held, throttle: new ThrottleHelm() };
  }

  get keys(): KeyTable<FlightAction> {
    const { keys } = this.helm;
    return this.locale.place.type === "station"
      ? { ...keys, land: { ...keys.land, hint: "dock" } }
      : keys;
  }

  act(action: FlightAction, { isRepeat }: KeyPress): void {
    const { journey } = this;
    const { navigator, session } = journey;
    if (isLever(action)) this.helm.press(action, isRepeat);
    else if (isRepeat) return;
    else if (action === "systemMap") openSystemMap(journey);
    else if (action === "starMap") openStarMap(journey);
    else if (action === "sheet") openSheet(navigator, session);
    else if (action === "history") showHistory(navigator, journey.messages.messages);
    else if (action === "menu") showPauseMenu(navigator, session, []);
    else journey.perform({ type: action });
  }

  offers(action: FlightAction): boolean {
    if (action !== "land" && action !== "board") return true;
    return obstaclesTo(this.journey.session.voyage.flight, this.locale)[action] === undefined;
  }

  isMoving(): boolean {
    return this.helm.isBusy() || this.painter.isAnimated || !isSettled(this.journey.session.voyage);
  }

  tick(): void {
    const { session } = this.journey;
    const controls = this.helm.read();
    const events = playFlight(session.voyage, this.locale, controls);
    this.painter.tick(controls, events);
    this.tell(events);
    if (
      ++this.ticksUnsaved >= TICKS_BETWEEN_SAVES ||
      events.some(({ type }) => type === "scooped")
    ) {
      this.ticksUnsaved = 0;
      session.touch();
    }
  }

  draw(screen: Surface): void {
    const { journey, locale, lookout } = this;
    const frame = drawFrame(screen);
    this.painter.paint(frame.view, lookout.landmarks());
    journey.messages.draw(frame);
    writeStatus(frame.side, { voyage: journey.session.voyage, locale, lookout, helm: this.helm });
  }

  /** The terminal can own up to releases after the scene has opened. */
  private get helm(): Helm {
    return this.journey.keyboard.heldKeys() ? this.helms.held : this.helms.throttle;
  }

  private tell(events: readonly FlightEvent[]): void {
    const { messages } = this.journey;
    const lines = events.map(describeFlightEvent).filter((line) => line !== undefined);
    if (lines.length > 0) messages.age();
    for (const line of lines) messages.add(line);
  }
}
