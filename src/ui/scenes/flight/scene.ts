import { FlightPainter } from "../../../art/flight/paint.ts";
import { type Line, lineText } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { lengthOf } from "../../../core/vectors.ts";
import { autopilot, type Destination, onwardFrom } from "../../../game/flight/autopilot.ts";
import { type Controls, type FlightEvent, HANDS_OFF } from "../../../game/flight/controls.ts";
import { isSettled, playFlight } from "../../../game/flight/play.ts";
import { surroundingsOf } from "../../../game/voyage/surroundings.ts";
import { wantsStillness } from "../../../store/settings/settings.ts";
import type { Locale } from "../../../world/space/locale.ts";
import { actAnywhere, isAnywhereAction } from "../../anywhere.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import { MenuPanel } from "../../panels/menu-panel.ts";
import { showPauseMenu } from "../../panels/pause-menu.ts";
import type { Narration } from "../../reader/narration.ts";
import { type KeyPress, type Scene, TICKS_PER_SECOND } from "../../scene.ts";
import { drawFrame, type Frame } from "../../widgets/frame.ts";
import {
  describeArrival,
  describeCourse,
  describeFlightEvent,
  TAKING_OVER,
} from "../../words/flight.ts";
import { openStarMap, openSystemMap } from "../maps/open.ts";
import { openSheet } from "../sheet/sheet.ts";
import { autopilotMenu } from "./autopilot-menu.ts";
import { HeldHelm, type Helm, isLever, type Lever, ThrottleHelm } from "./helm.ts";
import type { FlightAction } from "./keys.ts";
import { Lookout } from "./lookout.ts";
import { narrateFlight } from "./narration.ts";
import { obstaclesTo } from "./now.ts";
import { Pointing } from "./pointing.ts";
import { portentNews } from "./portents.ts";
import { type Instruments, writeStatus } from "./status.ts";

/** A write waits for the disk, so flying alone asks for one only this often. */
const TICKS_BETWEEN_SAVES = 10 * TICKS_PER_SECOND;
const RECENT_MESSAGES = 30;

/** At the helm. */
export class FlightScene implements Scene<FlightAction> {
  readonly title = "In flight";
  private readonly locale: Locale;
  private readonly painter: FlightPainter;
  private readonly lookout: Lookout;
  private readonly pointing: Pointing;
  private readonly helms: { held: Helm; throttle: Helm };
  /** Where the autopilot is bound, while it is on. */
  private destination: Destination | undefined;
  private ticksUnsaved = 0;

  constructor(private readonly journey: Journey) {
    const { voyage } = journey.session;
    this.locale = surroundingsOf(voyage).locale;
    this.lookout = new Lookout(voyage, this.locale);
    const isStill = () => wantsStillness(journey.navigator.settings);
    this.painter = new FlightPainter(
      voyage.flight,
      this.locale,
      isStill,
      this.lookout.portents.sight,
    );
    this.pointing = new Pointing(this.painter, this.lookout, this.locale, {
      flyTo: (destination) => this.engage(destination),
      plotTrip: () => openSystemMap(journey),
      readAlmanac: () => actAnywhere("almanac", journey),
    });
    const held = new HeldHelm((key) => journey.keyboard.isDown(key));
    this.helms = { held, throttle: new ThrottleHelm() };
    this.tellPortents();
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
    this.pointing.forget();
    if (isLever(action)) this.pull(action, isRepeat);
    else if (isRepeat) return;
    else if (action === "autopilot") this.offerAutopilot();
    else if (action === "systemMap") openSystemMap(journey);
    else if (action === "starMap") openStarMap(journey);
    else if (action === "sheet") openSheet(navigator, session);
    else if (isAnywhereAction(action)) actAnywhere(action, journey);
    else if (action === "menu") showPauseMenu(journey, []);
    else journey.perform({ type: action });
  }

  offers(action: FlightAction): boolean {
    if (action !== "land" && action !== "board") return true;
    // The narration has a line of its own for these.
    if (this.journey.navigator.settings.screenReader) return false;
    return obstaclesTo(this.journey.session.voyage.flight, this.locale)[action] === undefined;
  }

  isMoving(): boolean {
    if (this.destination) return true;
    return this.helm.isBusy() || this.painter.isAnimated || !isSettled(this.journey.session.voyage);
  }

  tick(): void {
    const { session } = this.journey;
    const controls = this.flyOn() ?? this.helm.read();
    const events = playFlight(session.voyage, this.locale, controls);
    this.painter.tick(controls, events);
    this.report(events);
    if (
      ++this.ticksUnsaved >= TICKS_BETWEEN_SAVES ||
      events.some(({ type }) => type === "scooped")
    ) {
      this.ticksUnsaved = 0;
      session.touch();
    }
  }

  draw(screen: Surface): void {
    const { journey, pointing } = this;
    const frame = drawFrame(screen);
    const labels = this.painter.paint(frame.view, this.lookout.landmarks());
    pointing.draw(screen, frame.view, labels, this.destination);
    journey.messages.draw(frame);
    writeStatus(frame.side, this.instruments, (subject) =>
      pointing.offerRow(nextSideRow(screen, frame), subject),
    );
    journey.guide.draw(frame, { isOnAutopilot: this.destination !== undefined });
  }

  narrate(): Narration {
    const { guide, messages } = this.journey;
    const { status, items } = narrateFlight(this.instruments);
    const advice = this.destination ? [] : guide.narrate();
    return { status: [...status, ...advice], items, news: messages };
  }

  private get instruments(): Instruments {
    const { journey, locale, lookout, helm, destination } = this;
    return { voyage: journey.session.voyage, locale, lookout, helm, destination };
  }

  /**
   * The terminal can own up to releases after the scene has opened. A screen reader's user always
   * has the throttle, whose steps can be told in words.
   */
  private get helm(): Helm {
    const { keyboard, navigator } = this.journey;
    const { throttle, screenReader } = navigator.settings;
    return keyboard.heldKeys() && !throttle && !screenReader
      ? this.helms.held
      : this.helms.throttle;
  }

  private pull(lever: Lever, isRepeat: boolean): void {
    if (this.destination) {
      this.handBack();
      this.tell(TAKING_OVER);
    }
    this.helm.press(lever, isRepeat);
  }

  private offerAutopilot(): void {
    const { navigator } = this.journey;
    const menu = autopilotMenu(this.lookout, (destination) => this.engage(destination));
    navigator.push(new MenuPanel(navigator, menu));
  }

  private engage(destination: Destination): void {
    // The laser is left off, whatever it was set to.
    this.handBack();
    this.destination = destination;
    this.tell(describeCourse(destination));
  }

  /** The autopilot's controls for a tick, unless it is off or has just arrived. */
  private flyOn(): Controls | undefined {
    const { destination, journey } = this;
    if (!destination) return undefined;
    const controls = autopilot(journey.session.voyage.flight.craft, destination);
    if (controls) return controls;
    this.destination = onwardFrom(destination, journey.session.voyage, this.locale);
    if (this.destination) return HANDS_OFF;
    this.handBack();
    this.tell(describeArrival(destination, this.keys));
    journey.session.touch();
    return undefined;
  }

  /** Whatever the throttle and the laser were set to before the autopilot is forgotten. */
  private handBack(): void {
    const { craft } = this.journey.session.voyage.flight;
    this.destination = undefined;
    this.helms.throttle = new ThrottleHelm(lengthOf(craft.velocity));
  }

  /** Unseen, the laser stops when its rock breaks, so that what is left can be described at rest. */
  private report(events: readonly FlightEvent[]): void {
    const isSeen = !this.journey.navigator.settings.screenReader;
    this.tell(
      ...events
        .map((event) => describeFlightEvent(event, isSeen))
        .filter((line) => line !== undefined),
    );
    const hasBroken = events.some(({ type }) => type === "split" || type === "crumbled");
    if (hasBroken && !isSeen) this.helm.press("laser", false);
  }

  /** Coming back to the helm on the same day doesn't tell them again. A narration has its own. */
  private tellPortents(): void {
    const { messages, navigator } = this.journey;
    if (navigator.settings.screenReader) return;
    const told = messages.messages.slice(-RECENT_MESSAGES).map(({ line }) => lineText(line));
    for (const line of portentNews(this.lookout.portents))
      if (!told.includes(lineText(line))) messages.add(line);
  }

  private tell(...lines: Line[]): void {
    const { messages } = this.journey;
    if (lines.length > 0) messages.age();
    for (const line of lines) messages.add(line);
  }
}

/** The row of the side panel that is about to be written. */
function nextSideRow(screen: Surface, { main, side }: Frame): Surface {
  const y = screen.height - side.rowsLeft;
  return screen.part({ x: main.width, y, width: screen.width - main.width, height: 1 });
}
