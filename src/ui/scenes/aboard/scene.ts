import { DartPainter } from "../../../art/aboard/paint.ts";
import { DART_SIZE } from "../../../content/dart/plan.ts";
import { type Point, stepsBetween } from "../../../core/geometry.ts";
import type { Line } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { type Berth, berthOf } from "../../../game/aboard/berth.ts";
import {
  type AboardEvent,
  playOnDeck,
  type Station,
  walkAboard,
} from "../../../game/aboard/play.ts";
import { destinationsAboard, goAboardTo } from "../../../game/aboard/trips.ts";
import { type Walk, type WalkCommand, withinReach } from "../../../game/walk/walk.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import { HISTORY, showHistory } from "../../panels/history.ts";
import { InventoryPanel } from "../../panels/inventory/panel.ts";
import { showPauseMenu } from "../../panels/pause-menu.ts";
import { pickUp } from "../../panels/pick-up.ts";
import type { Scene } from "../../scene.ts";
import { cameraFor } from "../../turns/camera.ts";
import { compassKeys, headingOf, isCompassAction } from "../../turns/compass.ts";
import { GO_TO, paintCursor, showGoTo } from "../../turns/go-to.ts";
import { OnFoot } from "../../turns/on-foot.ts";
import { Traveller } from "../../turns/traveller.ts";
import { drawFrame } from "../../widgets/frame.ts";
import { describeFitting } from "../../words/aboard.ts";
import { describeWalkEvent } from "../../words/walk.ts";
import { openSheet } from "../sheet/sheet.ts";
import { directionsTo, EXITS } from "./directions.ts";
import { writeStatus } from "./status.ts";

const COMPASS = compassKeys(
  {
    help: "Walk; into the seat to fly, the airlock to go out, anything else to look",
    hint: "walk",
  },
  { help: "Run, as far as the next doorway" },
);

export const ABOARD_KEYS = {
  ...COMPASS,
  "stride north": { ...COMPASS["stride north"], hint: "run", shown: "shift" },
  goTo: GO_TO,
  pickUp: { keys: ["g", ","], help: "Pick up what is here", hint: "pick up" },
  inventory: { keys: ["i"], help: "Open your inventory and the lockers", hint: "inventory" },
  sheet: { keys: ["c"], help: "Open your character sheet", hint: "character" },
  history: HISTORY,
  menu: { keys: ["esc"], help: "Open the menu, which tells you the way", hint: "menu" },
} as const satisfies KeyTable;

type Action = keyof typeof ABOARD_KEYS;

const STATION_NAMES: Readonly<Record<Station, { label: string; key: string }>> = {
  seat: { label: "Pilot's seat", key: "s" },
  airlock: { label: "Airlock", key: "a" },
  locker: { label: "Lockers", key: "l" },
};

/** On foot aboard your own ship. */
export class AboardScene extends OnFoot implements Scene<Action> {
  readonly title = "Aboard your ship";
  readonly keys = ABOARD_KEYS;
  private readonly walk: Walk;
  private readonly berth: Berth;
  private readonly painter: DartPainter;
  protected readonly traveller: Traveller<WalkCommand, AboardEvent>;

  constructor(private readonly journey: Journey) {
    super();
    const { voyage } = journey.session;
    this.walk = walkAboard(voyage);
    this.berth = berthOf(voyage);
    this.painter = new DartPainter(this.berth, voyage.captain.people);
    this.traveller = new Traveller(journey.messages, (command) => this.play(command).events);
  }

  act(action: Action): void {
    const { navigator, session, messages } = this.journey;
    if (isCompassAction(action)) {
      const { step, isStride } = headingOf(action);
      this.perform({ type: isStride ? "run" : "step", step });
    }
    if (action === "goTo") this.openGoTo();
    if (action === "pickUp") pickUp(navigator, withinReach(this.walk), this.perform);
    if (action === "inventory") this.openInventory();
    if (action === "sheet") openSheet(navigator, session);
    if (action === "history") showHistory(navigator, messages.messages);
    if (action === "menu") this.openMenu();
  }

  offers(action: Action): boolean {
    return action !== "pickUp" || withinReach(this.walk).floor.length > 0;
  }

  draw(screen: Surface, cursor?: Point): void {
    const { walk, berth } = this;
    const { session, messages } = this.journey;
    const frame = drawFrame(screen);
    const camera = cameraFor(frame.view, DART_SIZE, walk.you, cursor);
    this.painter.paint(frame.view, camera, session.voyage, walk.you);
    if (cursor) paintCursor(frame.view.part({ x: -camera.x, y: -camera.y, ...DART_SIZE }), cursor);
    messages.draw(frame);
    writeStatus(frame, session.voyage, walk, berth);
  }

  private openGoTo(): void {
    const { walk } = this;
    const go = (cell: Point) =>
      this.traveller.start(goAboardTo(walk, cell), stepsBetween(walk.you, cell));
    const destinations = destinationsAboard(walk);
    const places = destinations.map(({ station, at, steps }) => ({
      ...STATION_NAMES[station],
      steps,
      go: () => go(at),
    }));
    showGoTo(this.journey.navigator, places, {
      size: DART_SIZE,
      you: walk.you,
      stops: destinations.map(({ at }) => at),
      draw: (screen, cursor) => this.draw(screen, cursor),
      go,
    });
  }

  private openInventory(): void {
    const { navigator, session } = this.journey;
    const panel = new InventoryPanel(navigator, {
      holdings: () => withinReach(this.walk),
      sort: session.voyage.sort,
      takesTurns: false,
      perform: this.perform,
    });
    navigator.push(panel);
  }

  private openMenu(): void {
    const { walk, berth } = this;
    const label = berth.state === "inSpace" ? "Back to the controls" : "Take off";
    const directions = EXITS.map((exit) => directionsTo(exit, walk, berth));
    showPauseMenu(this.journey, [{ label, key: "t", choose: () => this.use("seat") }], directions);
  }

  private use(station: Station): void {
    if (station === "locker") this.openInventory();
    else this.journey.perform({ type: station === "seat" ? "sit" : "disembark" });
  }

  private readonly perform = (command: WalkCommand): Line[] => {
    this.journey.messages.age();
    return this.play(command).lines;
  };

  private play(command: WalkCommand): { events: AboardEvent[]; lines: Line[] } {
    const { session, messages } = this.journey;
    const events = playOnDeck(this.walk, command);
    const lines = events.map((event) => this.describe(event)).filter((line) => line !== undefined);
    for (const line of lines) messages.add(line);
    session.touch();
    for (const event of events) if (event.type === "reached") this.use(event.station);
    return { events, lines };
  }

  private describe(event: AboardEvent): Line | undefined {
    if (event.type === "reached") return undefined;
    if (event.type !== "bumped") return describeWalkEvent(event);
    return describeFitting(event.at, this.journey.session.voyage, this.berth);
  }
}
