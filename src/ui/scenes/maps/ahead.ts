import type { Size } from "../../../core/geometry.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { Choice } from "./choice.ts";
import { itineraryOf } from "./itinerary.ts";
import { SystemView } from "./system-view.ts";

/** Gets the system map ready to open on where you are, on a screen of this size. */
export function* prepareSystemMap(voyage: Voyage, body: Size): Iterable<unknown> {
  const itinerary = itineraryOf(voyage);
  yield;
  const here = itinerary.stops.find(({ isHere }) => isHere);
  if (!here) return;
  const choice = new Choice(itinerary.stops, here, () => {});
  yield* new SystemView(itinerary, choice).prepare(body);
}
