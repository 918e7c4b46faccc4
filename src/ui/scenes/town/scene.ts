import type { Size } from "../../../core/geometry.ts";
import type { Line } from "../../../core/spans.ts";
import type { TownCommand, TownEvent } from "../../../game/town/events.ts";
import { playTown, walkOf } from "../../../game/town/play.ts";
import { unfoundShops } from "../../../game/town/shops.ts";
import type { Stay } from "../../../game/town/state.ts";
import { neighbourOf, traderBeside } from "../../../game/town/talk.ts";
import {
  exploreTown,
  goInTown,
  nextToFind,
  sightsHere,
  type TownGoal,
} from "../../../game/town/trips.ts";
import type { Visit } from "../../../game/town/visit.ts";
import type { Destination } from "../../../game/turns/trip.ts";
import { withinReach } from "../../../game/walk/walk.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import { InventoryPanel } from "../../panels/inventory/panel.ts";
import { CITY_MENU_KEYS } from "../../panels/local-keys.ts";
import { choiceFor, showPauseMenu } from "../../panels/pause-menu.ts";
import { pickUp } from "../../panels/pick-up.ts";
import { readAhead } from "../../read-ahead.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { Brake } from "../../turns/brake.ts";
import { compassKeys, headingOf, isCompassAction } from "../../turns/compass.ts";
import { GO_TO, KNOWING_KEYS, OnFoot } from "../../turns/on-foot.ts";
import { COUNSEL_HERE, describeLeavings, describeTownEvent } from "../../words/town.ts";
import { describeDressing, describeObservance } from "../fair/words.ts";
import { openSheet } from "../sheet/sheet.ts";
import { openCounter } from "../shops/open.ts";
import { consult, hasCounsel } from "../thread/consult.ts";
import { openFixture } from "./fixtures.ts";
import { CityMapScene, prepareCityMap } from "./map.ts";
import { TownPlace } from "./place.ts";
import { rehearseIndoors } from "./scenery.ts";

const COMPASS = compassKeys(
  { help: "Walk; into a door to go through, a counter to trade, someone to talk", hint: "walk" },
  { help: "Run, until there is a choice to make or the way is blocked" },
);

export const TOWN_KEYS = {
  ...COMPASS,
  "stride north": { ...COMPASS["stride north"], hint: "run", shown: "shift" },
  explore: {
    keys: ["o"],
    help: "Explore, toward shops and sights not yet found; any key stops you",
    hint: "explore",
  },
  goTo: GO_TO,
  map: { keys: ["m", "tab"], help: "Open the map of the city", hint: "map" },
  talk: { keys: ["t"], help: "Talk to whoever is next to you", hint: "talk" },
  wait: { keys: [".", "5", "begin"], help: "Let people walk by", listed: [".", "keypad-5"] },
  pickUp: { keys: ["g", ","], help: "Pick up what is here", hint: "pick up" },
  inventory: { keys: ["i"], help: "Open your inventory", hint: "inventory" },
  sheet: { keys: ["c"], help: "Open your character sheet" },
  ...KNOWING_KEYS,
  menu: { keys: ["esc"], help: "Open the menu, with the ways out", hint: "menu" },
} as const satisfies KeyTable;

type Action = keyof typeof TOWN_KEYS;

/** The palaces and temples that you have been to on a stay. It isn't worth saving. */
const sightsSeen = new WeakMap<Stay, Set<number>>();

/** On foot in a city's streets, or inside one of its buildings. */
export class TownScene extends OnFoot<TownCommand, TownEvent, TownPlace> implements Scene<Action> {
  readonly title = "In a city";
  readonly keys = TOWN_KEYS;
  private readonly brake = new Brake();
  private readonly seen: Set<number>;

  constructor(journey: Journey) {
    super(journey, new TownPlace(journey.session.voyage, TOWN_KEYS));
    this.seen = sightsSeen.get(this.visit.stay) ?? new Set();
    if (!sightsSeen.has(this.visit.stay)) this.announce();
    sightsSeen.set(this.visit.stay, this.seen);
  }

  act(action: Action, press: KeyPress): void {
    const { navigator, session } = this.journey;
    if (!this.brake.lets(press)) return;
    if (isCompassAction(action)) {
      const { step, isStride } = headingOf(action);
      this.perform({ type: isStride ? "run" : "step", step });
    }
    if (action === "talk" || action === "wait") this.perform({ type: action });
    if (action === "explore" && !press.isRepeat) this.explore();
    if (action === "map") this.openMap();
    if (action === "pickUp") this.pickUp();
    if (action === "inventory") this.openInventory();
    if (action === "sheet") openSheet(navigator, session);
    if (action === "menu") this.openMenu();
    this.actOnFoot(action);
  }

  offers(action: Action): boolean {
    if (action === "talk")
      return (neighbourOf(this.visit) ?? traderBeside(this.visit)) !== undefined;
    if (action === "explore") return unfoundShops(this.visit).length > 0;
    return action !== "pickUp" || withinReach(walkOf(this.visit)).floor.length > 0;
  }

  *workAhead(body?: Size): Iterable<unknown> {
    const { streets, weather } = this.place;
    if (body) yield* prepareCityMap(body, this.visit, weather);
    yield* streets.prepare();
    if (body && !this.visit.interior) yield* rehearseIndoors(this.visit.town);
    yield* readAhead(this.journey.session.voyage, body);
  }

  protected pickUp(): void {
    pickUp(this.journey.navigator, withinReach(walkOf(this.visit)), this.perform);
  }

  private get visit(): Visit {
    return this.place.visit;
  }

  private announce(): void {
    const { system, observance } = this.visit;
    if (!observance) return;
    this.journey.messages.add(describeObservance(system, observance));
    this.journey.messages.add(describeDressing(observance));
  }

  /** The temple or palace that you are in, if its people have something to say of the Great Orrery. */
  private get counsel(): "temple" | "palace" | undefined {
    const kind = this.visit.interior?.building.kind;
    const isVenue = kind === "temple" || kind === "palace";
    return isVenue && hasCounsel(this.journey.session.voyage, kind) ? kind : undefined;
  }

  private explore(): void {
    const goal = nextToFind(this.visit, this.seen);
    this.travel(exploreTown(this.journey.session.voyage, goal?.building), goal?.steps);
  }

  private openMap(): void {
    const { navigator, session } = this.journey;
    const go = (goal: Destination<TownGoal>) =>
      this.travel(goInTown(session.voyage, goal), goal.steps);
    navigator.push(new CityMapScene(navigator, this.visit, this.place.weather, go));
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
    const street = choiceFor(CITY_MENU_KEYS.street, () => this.perform({ type: "leave" }));
    const ship = choiceFor(CITY_MENU_KEYS.ship, () => this.goAboard());
    showPauseMenu(journey, this.visit.interior ? [street, ship] : [ship]);
  }

  private readonly perform = (command: TownCommand): Line[] => {
    this.journey.messages.age();
    return this.play(command).lines;
  };

  protected play(command: TownCommand): { events: TownEvent[]; lines: Line[] } {
    const { session, messages } = this.journey;
    const events = playTown(this.visit, command);
    // The quarters that a trip passes through would crowd out the shops that it finds.
    const told = events
      .filter(({ type }) => type !== "crossedInto" || !this.traveller.isUnderWay)
      .filter(({ type }) => type !== "heard" || !this.counsel);
    const lines = told.map(describeTownEvent).filter((line) => line !== undefined);
    for (const line of lines) messages.add(line);
    session.touch();
    this.place.refresh();
    for (const { id } of sightsHere(this.visit)) this.seen.add(id);
    for (const event of events) this.follow(event);
    return { events, lines };
  }

  private follow(event: TownEvent): void {
    const { journey } = this;
    // Otherwise a held key would talk on, faster than anyone could read.
    if (event.type === "heard" || event.type === "turnedAway") this.brake.apply();
    const counsel = event.type === "heard" || event.type === "entered" ? this.counsel : undefined;
    if (counsel && event.type === "heard") consult(journey, counsel);
    else if (counsel) journey.messages.add(COUNSEL_HERE);
    if (event.type === "reachedFixture")
      openFixture(journey, event.fixture, (view) => this.view.paint(view));
    // A trip carries on in this scene. Otherwise a new one is opened, which stops a held key.
    const isDoor = event.type === "entered" || event.type === "left";
    if (isDoor && !this.traveller.isUnderWay) journey.carryOn();
    if (event.type === "reachedShip") this.goAboard();
    if (event.type === "reachedCounter") {
      openCounter(journey, this.visit.town, event.building, (view) => this.view.paint(view));
    }
  }
}
