import { wrapIndex } from "../../../core/numbers.ts";
import type { Surface } from "../../../core/surface.ts";
import { hasMarket } from "../../../game/trade/market.ts";
import { ANYWHERE_KEYS, actAnywhere, isAnywhereAction } from "../../anywhere.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { type Itinerary, itineraryOf, type Stop } from "./itinerary.ts";
import { setOut } from "./set-out.ts";
import { SystemView } from "./system-view.ts";
import { narrateSystem } from "./system-words.ts";

export const SYSTEM_MAP_KEYS = {
  up: { keys: ["up", "k"], help: "Choose a place", hint: "choose", shown: "↑↓" },
  down: { keys: ["down", "j"], help: "Choose a place" },
  travel: { keys: ["enter"], help: "Travel there", hint: "travel" },
  swap: { keys: ["g"], help: "Swap to the star map", hint: "star map" },
  wreck: { keys: ["tab"], help: "Choose the next place with a wreck", hint: "wrecks" },
  market: { keys: ["$"], help: "Choose the next place with a market", hint: "markets" },
  inward: { keys: ["left", "h"], help: "Choose the next orbit in or out" },
  outward: { keys: ["right", "l"], help: "Choose the next orbit in or out" },
  ...ANYWHERE_KEYS,
  close: { keys: ["esc", "m"], help: "Close the map", hint: "close" },
} as const satisfies KeyTable;

type Action = keyof typeof SYSTEM_MAP_KEYS;

/** Where to go next within a system. */
export class SystemMap implements Scene<Action> {
  readonly title = "System map";
  readonly keys = SYSTEM_MAP_KEYS;
  private readonly itinerary: Itinerary;
  private readonly view: SystemView;
  private picked: number;

  constructor(
    private readonly journey: Journey,
    private readonly swap: () => void,
  ) {
    this.itinerary = itineraryOf(journey.session.voyage);
    this.view = new SystemView(this.itinerary);
    this.picked = this.itinerary.stops.findIndex(({ isHere }) => isHere);
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    if (action === "up" || action === "down") this.step(action === "up" ? -1 : 1, () => true);
    else if (action === "inward") this.step(-1, hasOwnOrbit);
    else if (action === "outward") this.step(1, hasOwnOrbit);
    else if (action === "wreck") this.step(1, hasWreck);
    else if (action === "market") this.step(1, buysCargo);
    else if (isAnywhereAction(action)) actAnywhere(action, this.journey);
    else if (!isRepeat) this.leave(action);
  }

  offers(action: Action): boolean {
    if (action === "travel") return this.chosen?.isHere === false;
    if (action === "market") return this.itinerary.stops.some(buysCargo);
    return action !== "wreck" || this.itinerary.stops.some(hasWreck);
  }

  draw(screen: Surface): void {
    if (this.chosen) this.view.draw(screen, this.chosen);
  }

  narrate(): Narration {
    return this.chosen ? narrateSystem(this.itinerary, this.chosen) : { status: [], items: [] };
  }

  private get chosen(): Stop | undefined {
    return this.itinerary.stops[this.picked];
  }

  /** Chooses the next stop that is wanted, going round the end of the list. */
  private step(way: number, isWanted: (stop: Stop) => boolean): void {
    const { stops } = this.itinerary;
    const order = stops.map((_, count) => wrapIndex(this.picked + way * (count + 1), stops.length));
    this.picked = order.find((index) => stops[index] && isWanted(stops[index])) ?? this.picked;
  }

  private leave(action: "travel" | "swap" | "close"): void {
    const { journey, chosen } = this;
    if (action === "swap") this.swap();
    else if (action === "close") journey.navigator.pop();
    else if (chosen && !chosen.isHere) setOut(journey, { type: "travel", place: chosen.place.id });
  }
}

function hasOwnOrbit({ place }: Stop): boolean {
  return place.type === "planet" || place.type === "belt";
}

function buysCargo({ place }: Stop): boolean {
  return hasMarket(place);
}

function hasWreck({ signals }: Stop): boolean {
  return signals.length > 0;
}
