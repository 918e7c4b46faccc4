import type { Line } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { hasMarket } from "../../../game/trade/market.ts";
import { ANYWHERE_KEYS, isAnywhereAction } from "../../anywhere-keys.ts";
import { withStep } from "../../guide/wording.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { button, type Prompt } from "../../widgets/buttons.ts";
import { type Itinerary, itineraryOf, type Stop } from "./itinerary.ts";
import { askToTravel } from "./questions.ts";
import { Selection } from "./selection.ts";
import { type Exits, HELM_PROMPT, isAtTheHelm } from "./set-out.ts";
import { narrateSystem } from "./system-narration.ts";
import { SystemView } from "./system-view.ts";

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

/** Which way each key steps through the places, and to what sort. */
const STEPS: Partial<Record<Action, [way: number, isWanted?: (stop: Stop) => boolean]>> = {
  up: [-1],
  down: [1],
  inward: [-1, hasOwnOrbit],
  outward: [1, hasOwnOrbit],
  wreck: [1, hasWreck],
  market: [1, buysCargo],
};

/** Where to go next within a system. */
export class SystemMap implements Scene<Action> {
  readonly title = "System map";
  readonly keys = SYSTEM_MAP_KEYS;
  private readonly itinerary: Itinerary;
  private readonly selection: Selection<Stop>;
  private readonly view: SystemView;
  private readonly canGo: boolean;

  /** It opens on the place with the id `first`, or else on where you are. */
  constructor(
    private readonly journey: Journey,
    private readonly exits: Exits,
    first?: string,
  ) {
    const { voyage } = journey.session;
    this.itinerary = itineraryOf(voyage);
    const { stops, here } = this.itinerary;
    const chosen =
      stops.find(({ place }) => place.id === first) ?? stops.find((stop) => stop.isHere);
    if (!chosen) throw new Error(`${here.name} is not on its system's map`);
    this.selection = new Selection(stops, chosen, this.travel);
    this.view = new SystemView(this.itinerary, this.selection);
    this.canGo = isAtTheHelm(voyage);
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    const step = STEPS[action];
    if (step) this.selection.step(...step);
    else if (!isRepeat) this.leave(action);
  }

  offers(action: Action): boolean {
    const { stops } = this.itinerary;
    if (action === "travel") return this.canGo && !this.selection.chosen.isHere;
    if (action === "market") return stops.some(buysCargo);
    return action !== "wreck" || stops.some(hasWreck);
  }

  draw(screen: Surface): void {
    this.view.draw(screen, this.prompt(), this.step);
  }

  workAhead(): Iterable<unknown> {
    return this.view.preparePortraits();
  }

  narrate(): Narration {
    return withStep(narrateSystem(this.itinerary, this.selection.chosen, this.canGo), this.step);
  }

  private get step(): Line | undefined {
    return this.journey.guide.stepOver({ type: "systemMap" });
  }

  private prompt(): Prompt | undefined {
    if (!this.canGo) return HELM_PROMPT;
    const label = `Set out for ${this.selection.chosen.place.name}`;
    return this.offers("travel") ? button(this.keys.travel, label, this.travel) : undefined;
  }

  private leave(action: Action): void {
    if (isAnywhereAction(action)) this.exits.anywhere(action);
    else if (action === "swap") this.exits.swap();
    else if (action === "travel") this.travel();
    else this.journey.navigator.pop();
  }

  private readonly travel = (): void => {
    if (this.offers("travel")) askToTravel(this.journey, this.selection.chosen);
  };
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
