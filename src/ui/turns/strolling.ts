import type { Line } from "../../core/spans.ts";
import { type Walk, type WalkCommand, withinReach } from "../../game/walk/walk.ts";
import { InventoryPanel } from "../panels/inventory/panel.ts";
import { sorterOf } from "../panels/inventory/sorter.ts";
import { pickUp } from "../panels/pick-up.ts";
import { openSheet } from "../scenes/sheet/sheet.ts";
import { headingOf, isCompassAction } from "./compass.ts";
import { OnFoot } from "./on-foot.ts";
import type { Place } from "./place.ts";

/** On foot where nothing takes a turn: aboard your ship, or in a city. `Own` is its own commands. */
export abstract class StrollingScene<
  Own,
  Event,
  Here extends Place<WalkCommand | Own, Event>,
> extends OnFoot<WalkCommand | Own, Event, Here> {
  protected abstract get walk(): Walk;
  /** Plays a command by the rules. */
  protected abstract rule(command: WalkCommand | Own): Event[];
  protected abstract describe(event: Event): Line | undefined;
  /** Comes last after every command, to open whatever its events lead to. */
  protected abstract follow(events: readonly Event[]): void;

  offers(action: string): boolean {
    return action !== "pickUp" || withinReach(this.walk).floor.length > 0;
  }

  protected override actOnFoot(action: string): void {
    const { navigator, session } = this.journey;
    if (isCompassAction(action)) {
      const { step, isStride } = headingOf(action);
      this.perform({ type: isStride ? "run" : "step", step });
    }
    if (action === "pickUp") this.pickUp();
    if (action === "inventory") this.openInventory();
    if (action === "sheet") openSheet(navigator, session);
    super.actOnFoot(action);
  }

  protected pickUp(): void {
    pickUp(this.journey.navigator, withinReach(this.walk), this.perform);
  }

  protected openInventory(): void {
    const { navigator, session } = this.journey;
    const panel = new InventoryPanel(navigator, {
      holdings: () => withinReach(this.walk),
      ...sorterOf(session),
      takesTurns: false,
      perform: this.perform,
    });
    navigator.push(panel);
  }

  /** Plays a command that the player gave, and returns what was said of it. */
  protected readonly perform = (command: WalkCommand | Own): Line[] => {
    this.journey.messages.age();
    return this.play(command).lines;
  };

  protected play(command: WalkCommand | Own): { events: Event[]; lines: Line[] } {
    const { session, messages } = this.journey;
    const events = this.rule(command);
    const lines = events.map((event) => this.describe(event)).filter((line) => line !== undefined);
    for (const line of lines) messages.add(line);
    session.touch();
    this.follow(events);
    return { events, lines };
  }
}
