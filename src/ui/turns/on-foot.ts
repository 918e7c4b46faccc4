import { type Point, samePoint, stepsBetween } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import type { Trip } from "../../game/turns/trip.ts";
import { wantsStillness } from "../../store/settings/settings.ts";
import { ANYWHERE_KEYS, actAnywhere, isAnywhereAction } from "../anywhere.ts";
import type { Journey } from "../journey.ts";
import type { Binding, KeyTable } from "../keys.ts";
import { showHistory } from "../panels/history.ts";
import type { Narration } from "../reader/narration.ts";
import { Brake } from "./brake.ts";
import { showGoTo } from "./go-to.ts";
import { InSightScene } from "./in-sight.ts";
import { LookScene } from "./look.ts";
import type { Place } from "./place.ts";
import { Traveller } from "./traveller.ts";
import { type Outing, PlaceView } from "./view.ts";

/** A table lists it as `goTo`, early enough for its hint to outlast those of `KNOWING_KEYS`. */
export const GO_TO = {
  keys: ["G"],
  help: "Go to a place, or any cell; any key stops you",
  hint: "go to",
} as const satisfies Binding;

export const KNOWING_KEYS = {
  look: { keys: ["x"], help: "Look at any cell", hint: "look" },
  inSight: {
    keys: ["v"],
    help: "List what is in sight, to look at it or go to it",
    hint: "in sight",
  },
  ...ANYWHERE_KEYS,
} as const satisfies KeyTable;

/** The look doesn't start on something further off than this, such as a way out long left behind. */
const NEARBY_STEPS = 15;

/**
 * What every place that you walk has: its picture and its narration, looking, trips and the mouse.
 * A scene adds its own keys and `play`, and hands `goTo` and `KNOWING_KEYS` to `actOnFoot`.
 */
export abstract class OnFoot<
  Command,
  Event,
  Here extends Place<Command, Event>,
  Host extends Outing = Journey,
> {
  protected readonly view: PlaceView;
  protected readonly traveller: Traveller<Command, Event>;
  protected readonly brake = new Brake();
  private pointed: { cell: Point; route: Point[] } | undefined;

  constructor(
    protected readonly journey: Host,
    protected readonly place: Here,
  ) {
    this.view = new PlaceView(journey, place);
    this.traveller = new Traveller(
      journey.messages,
      (command) => this.play(command).events,
      place.describeHalt?.bind(place),
    );
  }

  /** Plays a command and tells what came of it, without ageing the messages during a trip. */
  protected abstract play(command: Command): { events: readonly Event[] };

  draw(screen: Surface): void {
    const { view, pointed } = this;
    view.draw(screen, {
      ...(pointed && view.marking(pointed.cell, pointed.route)),
      tooltip: pointed?.cell,
      hover: (cell) => this.pointAt(cell),
      click: (cell) => {
        this.interrupt();
        this.click(cell);
      },
    });
  }

  narrate(): Narration {
    return this.view.narrate();
  }

  interrupt(): boolean {
    this.pointed = undefined;
    return this.traveller.stop();
  }

  isMoving(): boolean {
    return this.traveller.isUnderWay || this.place.effects?.isRunning === true;
  }

  tick(): void {
    this.place.effects?.tick();
    this.traveller.tick();
  }

  /** Does nothing for an action that is the scene's own. */
  protected actOnFoot(action: string): void {
    const { journey, view, place, goTo, lookAt } = this;
    const { navigator } = journey;
    if (action === "history") showHistory(navigator, journey.messages.messages);
    else if (isAnywhereAction(action) && isJourney(journey)) actAnywhere(action, journey);
    if (action === "goTo") this.openGoTo();
    if (action === "look") lookAt(firstToLookAt(place));
    if (action === "inSight")
      navigator.push(new InSightScene(navigator, view, { go: goTo, look: lookAt }));
  }

  /** Comes before opening anything: what is on top stops the ticks, and would freeze them halfway. */
  protected endEffects(): void {
    this.place.effects?.clear();
  }

  protected get isAnimated(): boolean {
    return !wantsStillness(this.journey.navigator.settings);
  }

  /** `steps` is about how long it is. */
  protected travel(trip: Trip<Command, Event>, steps = 0): void {
    this.traveller.start(trip, this.place.isSafe ? steps : 0);
    if (!this.isAnimated) this.traveller.finish();
  }

  protected click(cell: Point): void {
    this.goTo(cell);
  }

  /** Going to where you stand picks up what is there. */
  protected abstract pickUp(): void;

  private readonly goTo = (cell: Point): void => {
    const { place } = this;
    if (samePoint(cell, place.you)) this.pickUp();
    else this.travel(place.tripTo(cell), place.routeTo(cell).length);
  };

  private readonly lookAt = (start: Point): void => {
    const { navigator } = this.journey;
    const stops = this.place.inSight().map(({ at }) => at);
    navigator.push(new LookScene(navigator, this.view, { start, stops, go: this.goTo }));
  };

  private openGoTo(): void {
    const stops = this.place.stops();
    showGoTo(
      this.journey.navigator,
      stops,
      (stop) => this.travel(stop.trip(), stop.steps),
      () => this.lookAt(this.place.you),
    );
  }

  /** The map slides under the pointer during a trip, so nothing is pointed at until it ends. */
  private pointAt(cell: Point | undefined): void {
    const isStill = !this.traveller.isUnderWay;
    this.pointed = cell && isStill ? { cell, route: this.place.routeTo(cell) } : undefined;
  }
}

function isJourney(outing: Outing): outing is Journey {
  return "session" in outing;
}

function firstToLookAt(place: Place): Point {
  const { you } = place;
  return place.inSight().find(({ at }) => stepsBetween(at, you) <= NEARBY_STEPS)?.at ?? you;
}
