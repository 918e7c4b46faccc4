import type { Size } from "../../../core/geometry.ts";
import type { Line } from "../../../core/spans.ts";
import type { TownCommand, TownEvent } from "../../../game/town/events.ts";
import { walkOf } from "../../../game/town/ground.ts";
import { playTown } from "../../../game/town/play.ts";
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
import type { Walk } from "../../../game/walk/walk.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import { CITY_MENU_KEYS } from "../../panels/local-keys.ts";
import { choiceFor, showPauseMenu } from "../../panels/pause-menu.ts";
import { readAhead } from "../../read-ahead.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { compassKeys } from "../../turns/compass.ts";
import { GO_TO, KNOWING_KEYS } from "../../turns/on-foot.ts";
import { StrollingScene } from "../../turns/strolling.ts";
import { COUNSEL_HERE, describeLeavings, describeTownEvent } from "../../words/town.ts";
import { describeDressing, describeObservance } from "../fair/words.ts";
import { openCounter } from "../shops/open.ts";
import { consult, hasCounsel } from "../thread/consult.ts";
import { openFixture } from "./fixtures.ts";
import { CityMapScene, prepareCityMap } from "./map.ts";
import { TownPlace } from "./place.ts";
import { prepareRooms } from "./scenery.ts";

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
export class TownScene
  extends StrollingScene<TownCommand, TownEvent, TownPlace>
  implements Scene<Action>
{
  readonly title = "In a city";
  readonly keys = TOWN_KEYS;
  private readonly seen: Set<number>;

  constructor(journey: Journey) {
    super(journey, new TownPlace(journey.session.voyage, TOWN_KEYS));
    this.seen = sightsSeen.get(this.visit.stay) ?? new Set();
    if (!sightsSeen.has(this.visit.stay)) this.announce();
    sightsSeen.set(this.visit.stay, this.seen);
  }

  act(action: Action, press: KeyPress): void {
    if (!this.brake.lets(press)) return;
    if (action === "talk" || action === "wait") this.perform({ type: action });
    if (action === "explore" && !press.isRepeat) this.explore();
    if (action === "map") this.openMap();
    if (action === "menu") this.openMenu();
    this.actOnFoot(action);
  }

  override offers(action: Action): boolean {
    if (action === "talk")
      return (neighbourOf(this.visit) ?? traderBeside(this.visit)) !== undefined;
    if (action === "explore") return unfoundShops(this.visit).length > 0;
    return super.offers(action);
  }

  *workAhead(body?: Size): Iterable<unknown> {
    const { streets, weather } = this.place;
    if (body) yield* prepareCityMap(body, this.visit, weather);
    yield* streets.prepare();
    if (body && !this.visit.interior) yield* prepareRooms(this.visit.town);
    yield* readAhead(this.journey.session.voyage, body);
  }

  protected get walk(): Walk {
    return walkOf(this.visit);
  }

  protected rule(command: TownCommand): TownEvent[] {
    return playTown(this.visit, command);
  }

  protected describe(event: TownEvent): Line | undefined {
    // The quarters that a trip passes through would crowd out the shops that it finds.
    if (event.type === "crossedInto" && this.traveller.isUnderWay) return undefined;
    return event.type === "heard" && this.counsel ? undefined : describeTownEvent(event);
  }

  protected follow(events: readonly TownEvent[]): void {
    this.place.refresh();
    for (const { id } of sightsHere(this.visit)) this.seen.add(id);
    for (const event of events) this.answer(event);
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

  private openMenu(): void {
    const { journey } = this;
    const street = choiceFor(CITY_MENU_KEYS.street, () => this.perform({ type: "leave" }));
    const ship = choiceFor(CITY_MENU_KEYS.ship, () => this.goAboard());
    showPauseMenu(journey, this.visit.interior ? [street, ship] : [ship]);
  }

  private answer(event: TownEvent): void {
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
