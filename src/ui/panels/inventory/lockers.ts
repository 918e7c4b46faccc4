import { handleItems } from "../../../game/items/handling.ts";
import type { Navigator } from "../../scene.ts";
import type { Session } from "../../session.ts";
import { describeItemEvent } from "../../words/items.ts";
import { InventoryPanel } from "./panel.ts";
import type { InventoryPlace } from "./place.ts";
import { sorterOf } from "./sorter.ts";

/** Opens the inventory between wrecks, with the ship's lockers beside the pack. */
export function openLockers(navigator: Navigator, session: Session): void {
  navigator.push(new InventoryPanel(navigator, lockersPlace(session)));
}

/** Anywhere that the lockers are within reach and there is no floor to put things on. */
export function lockersPlace(session: Session): InventoryPlace {
  const { voyage } = session;
  const holdings = () => ({ gear: voyage.gear, lockers: voyage.lockers });
  return {
    holdings,
    ...sorterOf(session),
    takesTurns: false,
    perform(command) {
      const events = handleItems(holdings(), command);
      session.touch();
      return events.map(describeItemEvent);
    },
  };
}
