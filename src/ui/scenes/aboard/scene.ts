import type { Size } from "../../../core/geometry.ts";
import type { Line } from "../../../core/spans.ts";
import { type AboardEvent, playOnDeck, type Station } from "../../../game/aboard/play.ts";
import type { Walk, WalkCommand } from "../../../game/walk/walk.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import { SHIP_MENU_KEYS } from "../../panels/local-keys.ts";
import { choiceFor, showPauseMenu } from "../../panels/pause-menu.ts";
import { readAhead } from "../../read-ahead.ts";
import type { Scene } from "../../scene.ts";
import { compassKeys } from "../../turns/compass.ts";
import { GO_TO, KNOWING_KEYS } from "../../turns/on-foot.ts";
import { StrollingScene } from "../../turns/strolling.ts";
import { describeFitting } from "../../words/aboard.ts";
import { describeWalkEvent } from "../../words/walk.ts";
import { directionsTo, EXITS } from "./directions.ts";
import { ShipPlace } from "./place.ts";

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
  ...KNOWING_KEYS,
  menu: { keys: ["esc"], help: "Open the menu, which tells you the way", hint: "menu" },
} as const satisfies KeyTable;

type Action = keyof typeof ABOARD_KEYS;

/** On foot aboard your own ship. */
export class AboardScene
  extends StrollingScene<never, AboardEvent, ShipPlace>
  implements Scene<Action>
{
  readonly title = "Aboard your ship";
  readonly keys = ABOARD_KEYS;

  constructor(journey: Journey) {
    super(journey, new ShipPlace(journey.session.voyage));
  }

  act(action: Action): void {
    if (action === "menu") this.openMenu();
    this.actOnFoot(action);
  }

  workAhead(body?: Size): Iterable<unknown> {
    return readAhead(this.journey.session.voyage, body);
  }

  protected get walk(): Walk {
    return this.place.walk;
  }

  protected rule(command: WalkCommand): AboardEvent[] {
    return playOnDeck(this.walk, command);
  }

  protected describe(event: AboardEvent): Line | undefined {
    if (event.type === "reached") return undefined;
    if (event.type !== "bumped") return describeWalkEvent(event);
    return describeFitting(event.at, this.journey.session.voyage, this.place.berth);
  }

  protected follow(events: readonly AboardEvent[]): void {
    for (const event of events) if (event.type === "reached") this.use(event.station);
  }

  private openMenu(): void {
    const { walk, berth } = this.place;
    const label = berth.state === "inSpace" ? "Back to the controls" : "Take off";
    const directions = EXITS.map((exit) => directionsTo(exit, walk, berth));
    const takeOff = choiceFor(SHIP_MENU_KEYS.takeOff, () => this.use("seat"));
    showPauseMenu(this.journey, [{ ...takeOff, label }], directions);
  }

  private use(station: Station): void {
    if (station === "locker") this.openInventory();
    else this.journey.perform({ type: station === "seat" ? "sit" : "disembark" });
  }
}
