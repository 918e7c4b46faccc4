import type { Venue } from "../../../content/thread/venues.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Journey } from "../../journey.ts";

export function hasCounsel(_voyage: Voyage, _where: Venue): boolean {
  return false;
}

/** What to call it in a list of things to do here. */
export function counselLabel(_voyage: Voyage, _where: Venue): string {
  return "ask about the Great Orrery";
}

export function consult(_journey: Journey, _where: Venue): void {}
