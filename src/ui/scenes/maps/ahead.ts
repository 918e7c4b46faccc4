import type { Size } from "../../../core/geometry.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { itineraryOf } from "./itinerary.ts";
import { Selection } from "./selection.ts";
import { SystemView } from "./system-view.ts";

/** Gets the system map ready to open on where you are, on a screen of this size. */
export function* prepareSystemMap(voyage: Voyage, body: Size): Iterable<unknown> {
  const itinerary = itineraryOf(voyage);
  yield;
  const here = itinerary.stops.find(({ isHere }) => isHere);
  if (!here) return;
  const selection = new Selection(itinerary.stops, here, () => {});
  yield* new SystemView(itinerary, selection).prepare(body);
}
