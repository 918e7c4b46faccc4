import { paintTownsfolk } from "../../../art/people/townsfolk.ts";
import type { Point } from "../../../core/geometry.ts";
import { stepsBetween } from "../../../core/geometry.ts";
import type { Line } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { TownCommand, TownEvent } from "../../../game/town/events.ts";
import { playTown, walkOf } from "../../../game/town/play.ts";
import { neighbourOf } from "../../../game/town/talk.ts";
import { destinationsInTown, goInTown, goToCell } from "../../../game/town/trips.ts";
import { type Visit, visitOf } from "../../../game/town/visit.ts";
import { withinReach } from "../../../game/walk/walk.ts";
import { type Weather, weatherOf } from "../../../world/town/weather.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import { HISTORY, showHistory } from "../../panels/history.ts";
import { InventoryPanel } from "../../panels/inventory/panel.ts";
import { showPauseMenu } from "../../panels/pause-menu.ts";
import { pickUp } from "../../panels/pick-up.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { Brake } from "../../turns/brake.ts";
import { cameraFor } from "../../turns/camera.ts";
import { compassKeys, headingOf, isCompassAction } from "../../turns/compass.ts";
import { GO_TO, paintCursor, showGoTo } from "../../turns/go-to.ts";
import { OnFoot } from "../../turns/on-foot.ts";
import { Traveller } from "../../turns/traveller.ts";
import { drawFrame } from "../../widgets/frame.ts";
import { describeLeavings, describeTownEvent } from "../../words/town.ts";
import { openSheet } from "../sheet/sheet.ts";
import { openCounter } from "../shops/open.ts";
import { CityMapScene } from "./map.ts";
import { nameInTown } from "./places.ts";
import { type Scenery, sceneryOf } from "./scenery.ts";
import { writeTownStatus } from "./status.ts";

const COMPASS = compassKeys(
  { help: "Walk; into a door to go through, a counter to trade, someone to talk", hint: "walk" },
  { help: "Run, until there is a choice to make or the way is blocked" },
);

export const TOWN_KEYS = {
  ...COMPASS,
  "stride north": { ...COMPASS["stride north"], hint: "run", shown: "shift" },
  goTo: GO_TO,
  map: { keys: ["m", "tab"], help: "Open the map of the city", hint: "map" },
  talk: { keys: ["t"], help: "Talk to whoever is next to you", hint: "talk" },
  wait: { keys: [".", "5", "begin"], help: "Let people walk by", listed: [".", "keypad-5"] },
  pickUp: { keys: ["g", ","], help: "Pick up what is here", hint: "pick up" },
  inventory: { keys: ["i"], help: "Open your inventory", hint: "inventory" },
  sheet: { keys: ["c"], help: "Open your character sheet" },
  history: HISTORY,
  menu: { keys: ["esc"], help: "Open the menu, with the ways out", hint: "menu" },
} as const satisfies KeyTable;

type Action = keyof typeof TOWN_KEYS;

/** On foot in a city's streets, or inside one of its buildings. */
export class TownScene extends OnFoot implements Scene<Action> {
  readonly title = "In a city";
  readonly keys = TOWN_KEYS;
  private visit: Visit;
  private readonly weather: Weather;
  private scenery: Scenery;
  private readonly brake = new Brake();
  protected readonly traveller: Traveller<TownCommand, TownEvent>;

  constructor(private readonly journey: Journey) {
    super();
    this.visit = visitOf(journey.session.voyage);
    this.weather = weatherOf(this.visit.system, this.visit.place, this.visit.day);
    this.scenery = sceneryOf(this.visit, this.weather);
    this.traveller = new Traveller(journey.messages, (command) => this.play(command).events);
  }

  act(action: Action, press: KeyPress): void {
    const { navigator, session, messages } = this.journey;
    if (!this.brake.lets(press)) return;
    if (isCompassAction(action)) {
      const { step, isStride } = headingOf(action);
      this.perform({ type: isStride ? "run" : "step", step });
    }
    if (action === "talk" || action === "wait") this.perform({ type: action });
    if (action === "goTo") this.openGoTo();
    if (action === "map") navigator.push(new CityMapScene(navigator, this.visit, this.weather));
    if (action === "pickUp") pickUp(navigator, withinReach(walkOf(this.visit)), this.perform);
    if (action === "inventory") this.openInventory();
    if (action === "sheet") openSheet(navigator, session);
    if (action === "history") showHistory(navigator, messages.messages);
    if (action === "menu") this.openMenu();
  }

  offers(action: Action): boolean {
    if (action === "talk") return neighbourOf(this.visit) !== undefined;
    return action !== "pickUp" || withinReach(walkOf(this.visit)).floor.length > 0;
  }

  draw(screen: Surface, cursor?: Point): void {
    const { visit, journey } = this;
    const frame = drawFrame(screen);
    this.paint(frame.view, cursor);
    journey.messages.draw(frame);
    writeTownStatus(frame, journey.session.voyage, visit, this.weather);
  }

  private readonly paint = (view: Surface, cursor?: Point): void => {
    const { visit } = this;
    const { width, height } = (visit.interior ?? visit.town).map;
    const camera = cameraFor(view, { width, height }, visit.you, cursor);
    this.scenery.paint(view, camera);
    const map = view.part({ x: -camera.x, y: -camera.y, width, height });
    paintTownsfolk(map, visit);
    if (cursor) paintCursor(map, cursor);
  };

  private openGoTo(): void {
    const { visit, traveller } = this;
    const { navigator, session } = this.journey;
    const destinations = destinationsInTown(visit);
    const places = destinations.map((goal) => ({
      ...nameInTown(visit.town, goal),
      steps: goal.steps,
      go: () => traveller.start(goInTown(session.voyage, goal), goal.steps),
    }));
    showGoTo(navigator, places, {
      size: (visit.interior ?? visit.town).map,
      you: visit.you,
      stops: visit.interior ? [visit.interior.entrance] : destinations.map(({ at }) => at),
      draw: (screen, cursor) => this.draw(screen, cursor),
      go: (cell) => traveller.start(goToCell(visit, cell), stepsBetween(visit.you, cell)),
    });
  }

  private goAboard(): void {
    const { journey, visit } = this;
    journey.perform({ type: "goAboard" });
    const reminder = describeLeavings(visit);
    if (reminder) journey.messages.add(reminder);
  }

  private openInventory(): void {
    const { navigator, session } = this.journey;
    const panel = new InventoryPanel(navigator, {
      holdings: () => withinReach(walkOf(this.visit)),
      sort: session.voyage.sort,
      takesTurns: false,
      perform: this.perform,
    });
    navigator.push(panel);
  }

  private openMenu(): void {
    const { journey } = this;
    const street = {
      label: "Back out to the street",
      key: "s",
      choose: () => this.perform({ type: "leave" }),
    };
    const ship = {
      label: "Back to your ship",
      key: "b",
      choose: () => this.goAboard(),
    };
    showPauseMenu(journey, this.visit.interior ? [street, ship] : [ship]);
  }

  private readonly perform = (command: TownCommand): Line[] => {
    this.journey.messages.age();
    return this.play(command).lines;
  };

  private play(command: TownCommand): { events: TownEvent[]; lines: Line[] } {
    const { session, messages } = this.journey;
    const events = playTown(this.visit, command);
    // The quarters that a trip passes through would crowd out the shops that it finds.
    const told = events.filter(({ type }) => type !== "crossedInto" || !this.traveller.isUnderWay);
    const lines = told.map(describeTownEvent).filter((line) => line !== undefined);
    for (const line of lines) messages.add(line);
    session.touch();
    for (const event of events) this.follow(event);
    return { events, lines };
  }

  private follow(event: TownEvent): void {
    const { journey } = this;
    // Otherwise a held key would talk on, faster than anyone could read.
    if (event.type === "heard") this.brake.apply();
    if (event.type === "entered" || event.type === "left") this.passDoor();
    if (event.type === "reachedShip") this.goAboard();
    if (event.type === "reachedCounter") {
      openCounter(journey, this.visit.town, event.building, this.paint);
    }
  }

  /** A trip carries on in this scene. Otherwise a new one is opened, which stops a held key. */
  private passDoor(): void {
    if (this.traveller.isUnderWay) {
      this.visit = visitOf(this.journey.session.voyage);
      this.scenery = sceneryOf(this.visit, this.weather);
    } else {
      this.journey.carryOn();
    }
  }
}
