/** The keys that work wherever a voyage has taken you. */
import type { Location } from "../game/logbook/logbook.ts";
import type { AnywhereAction } from "./anywhere-keys.ts";
import type { Journey } from "./journey.ts";
import { showHistory } from "./panels/history.ts";
import { Almanac } from "./scenes/almanac/almanac.ts";
import { Journal } from "./scenes/journal/journal.ts";
import { Maps } from "./scenes/maps/maps.ts";

export { ANYWHERE_KEYS, isAnywhereAction } from "./anywhere-keys.ts";

export function actAnywhere(action: AnywhereAction, journey: Journey): void {
  const { navigator, messages } = journey;
  if (action === "journal") navigator.push(new Journal(journey, (spot) => show(journey, spot)));
  else if (action === "almanac") navigator.push(new Almanac(journey));
  else showHistory(navigator, messages.messages);
}

/** The map lies over the journal, so asking it for the journal only closes it. */
function show(journey: Journey, spot: Location): void {
  const maps = new Maps(journey, (action) => {
    if (action === "journal") journey.navigator.pop();
    else actAnywhere(action, journey);
  });
  journey.navigator.push(maps.showing(spot));
}
