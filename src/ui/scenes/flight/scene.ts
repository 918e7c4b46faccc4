import { FlightPainter } from "../../../art/flight/paint.ts";
import type { Size } from "../../../core/geometry.ts";
import { type Line, lineText } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { FlightEvent } from "../../../game/flight/controls.ts";
import { isSettled, playFlight } from "../../../game/flight/play.ts";
import { surroundingsOf } from "../../../game/voyage/surroundings.ts";
import { wantsStillness } from "../../../store/settings/settings.ts";
import type { Locale } from "../../../world/space/locale.ts";
import { actAnywhere, isAnywhereAction } from "../../anywhere.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import { MenuPanel } from "../../panels/menu-panel.ts";
import { showPauseMenu } from "../../panels/pause-menu.ts";
import { readAhead } from "../../read-ahead.ts";
import type { Narration } from "../../reader/narration.ts";
import { type KeyPress, type Scene, TICKS_PER_SECOND } from "../../scene.ts";
import { drawFrame, type Frame } from "../../widgets/frame.ts";
import { describeFlightEvent } from "../../words/flight.ts";
import { openStarMap, openSystemMap } from "../maps/open.ts";
import { openSheet } from "../sheet/sheet.ts";
import { autopilotMenu } from "./autopilot-menu.ts";
import { isLever } from "./helm.ts";
import type { FlightAction } from "./keys.ts";
import { Lookout } from "./lookout.ts";
import { narrateFlight } from "./narration.ts";
import { obstaclesTo } from "./now.ts";
import { Pilot } from "./pilot.ts";
import { Pointing } from "./pointing.ts";
import { portentNews } from "./portents.ts";
import { type Instruments, writeStatus } from "./status.ts";

/** Every tick is a change, so flying alone asks for a save, or has the guide look, only this often. */
const TICKS_BETWEEN = { saves: 2 * TICKS_PER_SECOND, reviews: 10 * TICKS_PER_SECOND };
const RECENT_MESSAGES = 30;

/** At the helm. */
export class FlightScene implements Scene<FlightAction> {
  readonly title = "In flight";
  private readonly locale: Locale;
  private readonly painter: FlightPainter;
  private readonly lookout: Lookout;
  private readonly pointing: Pointing;
  private readonly pilot: Pilot;
  private ticks = 0;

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
      flyTo: (destination) => this.pilot.engage(destination),
      plotTrip: () => openSystemMap(journey),
      readAlmanac: () => actAnywhere("almanac", journey),
    });
    this.pilot = new Pilot(journey, this.locale, (line) => this.tell(line));
    this.tellPortents();
  }

  get keys(): KeyTable<FlightAction> {
    return this.pilot.keys;
  }

  act(action: FlightAction, { isRepeat }: KeyPress): void {
    const { journey } = this;
    const { navigator, session } = journey;
    this.pointing.forget();
    if (isLever(action)) this.pilot.pull(action, isRepeat);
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
    if (this.pilot.destination) return true;
    return (
      this.pilot.helm.isBusy() || this.painter.isAnimated || !isSettled(this.journey.session.voyage)
    );
  }

  tick(): void {
    const { session } = this.journey;
    const controls = this.pilot.read();
    const events = playFlight(session.voyage, this.locale, controls);
    this.painter.tick(controls, events);
    this.report(events);
    this.ticks++;
    const hasScooped = events.some(({ type }) => type === "scooped");
    if (hasScooped || this.ticks % TICKS_BETWEEN.reviews === 0) session.touch();
    if (this.ticks % TICKS_BETWEEN.saves === 0 || !this.isMoving()) session.saveSoon();
  }

  workAhead(body?: Size): Iterable<unknown> {
    return readAhead(this.journey.session.voyage, body);
  }

  draw(screen: Surface): void {
    const { journey, pointing } = this;
    const frame = drawFrame(screen);
    const labels = this.painter.paint(frame.view, this.lookout.landmarks());
    pointing.draw(screen, frame.view, labels, this.pilot.destination);
    journey.messages.draw(frame);
    writeStatus(frame.side, this.instruments, (subject) =>
      pointing.offerRow(nextSideRow(screen, frame), subject),
    );
    journey.guide.draw(frame, { isOnAutopilot: this.pilot.destination !== undefined });
  }

  narrate(): Narration {
    const { guide, messages } = this.journey;
    const { status, items } = narrateFlight(this.instruments);
    const advice = this.pilot.destination ? [] : guide.narrate();
    return { status: [...status, ...advice], items, news: messages };
  }

  private get instruments(): Instruments {
    const { journey, locale, lookout } = this;
    const { helm, destination } = this.pilot;
    return { voyage: journey.session.voyage, locale, lookout, helm, destination };
  }

  private offerAutopilot(): void {
    const { navigator } = this.journey;
    const menu = autopilotMenu(this.lookout, (destination) => this.pilot.engage(destination));
    navigator.push(new MenuPanel(navigator, menu));
  }

  /** Unseen, the laser stops when its rock breaks, so that what is left can be described at rest. */
  private report(events: readonly FlightEvent[]): void {
    const isSeen = !this.journey.navigator.settings.screenReader;
    const lines = events.map((event) => describeFlightEvent(event, isSeen));
    this.tell(...lines.filter((line) => line !== undefined));
    const hasBroken = events.some(({ type }) => type === "split" || type === "crumbled");
    if (hasBroken && !isSeen) this.pilot.helm.press("laser", false);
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
