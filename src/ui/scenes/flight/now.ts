/** The foot of the side panel: what you can do at this moment, and why not. */
import { THEME } from "../../../art/theme.ts";
import { mix } from "../../../core/colour.ts";
import { span } from "../../../core/spans.ts";
import { isSlow, landingRefusal, wreckAlongside } from "../../../game/flight/approach.ts";
import { rockInSights } from "../../../game/flight/laser.ts";
import { hasRoom } from "../../../game/flight/scoop.ts";
import type { Flight } from "../../../game/flight/state.ts";
import { isStranded } from "../../../game/voyage/chart.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Locale } from "../../../world/space/locale.ts";
import { firstKey, type KeyTable } from "../../keys.ts";
import type { Column } from "../../widgets/column.ts";
import type { FlightAction } from "./keys.ts";

export const NOW_ROWS = 7;
const KEY_WIDTH = 6;
const REASON_COLOUR = mix(THEME.warning, THEME.panel, 0.3);
const LANDING_REASONS = { tooFast: "too fast", tooFar: "too far", noGround: "no ground" };

/** Why each thing can't be done, where it can't. */
export function obstaclesTo(flight: Flight, locale: Locale) {
  const haste = isSlow(flight) ? undefined : "too fast";
  const distance = locale.wrecks.length > 0 ? "too far" : "no wreck";
  const refusal = landingRefusal(flight, locale);
  return {
    land: refusal && LANDING_REASONS[refusal],
    board: wreckAlongside(flight, locale) ? haste : distance,
    getUp: haste,
  };
}

/** Something to do from the helm, and what is in its way, if anything. */
interface Deed {
  action: FlightAction;
  name: string;
  obstacle?: string | undefined;
}

export function deedsNow(voyage: Voyage, locale: Locale): Deed[] {
  const { land, board, getUp } = obstaclesTo(voyage.flight, locale);
  return [
    { action: "autopilot", name: "autopilot" },
    { action: "laser", name: "mine", obstacle: obstacleToMining(voyage) },
    { action: "land", name: locale.place.type === "station" ? "dock" : "land", obstacle: land },
    { action: "board", name: "board", obstacle: board },
    { action: "getUp", name: "get up", obstacle: getUp },
    { action: "systemMap", name: "plot a trip" },
    jumping(voyage),
  ];
}

export function writeNow(
  side: Column,
  voyage: Voyage,
  locale: Locale,
  keys: KeyTable<FlightAction>,
): void {
  for (const { action, name, obstacle } of deedsNow(voyage, locale)) {
    const key = `${firstKey(keys[action])} `.padEnd(KEY_WIDTH);
    if (obstacle) side.pair([span(key + name, THEME.faint)], [span(obstacle, REASON_COLOUR)]);
    else side.line([span(key, THEME.key), span(name, THEME.text)]);
  }
}

function jumping(voyage: Voyage): Deed {
  if (isStranded(voyage)) return { action: "starMap", name: "call a tow" };
  return {
    action: "starMap",
    name: "jump",
    obstacle: voyage.ship.fuel > 0 ? undefined : "no fuel",
  };
}

function obstacleToMining({ flight, ship }: Voyage): string | undefined {
  if (!hasRoom(ship)) return "hold full";
  if (flight.rocks.length === 0) return "no rocks";
  return rockInSights(flight) ? undefined : "no target";
}
