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
import { firstKey } from "../../keys.ts";
import type { Column } from "../../widgets/column.ts";
import { FLIGHT_KEYS, type FlightAction } from "./keys.ts";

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

export function writeNow(side: Column, voyage: Voyage, locale: Locale): void {
  const obstacles = obstaclesTo(voyage.flight, locale);
  writeDeed(side, "autopilot", "autopilot", undefined);
  writeDeed(side, "laser", "mine", obstacleToMining(voyage));
  writeDeed(side, "land", locale.place.type === "station" ? "dock" : "land", obstacles.land);
  writeDeed(side, "board", "board", obstacles.board);
  writeDeed(side, "getUp", "get up", obstacles.getUp);
  writeDeed(side, "systemMap", "plot a trip", undefined);
  writeJump(side, voyage);
}

function writeJump(side: Column, voyage: Voyage): void {
  if (isStranded(voyage)) writeDeed(side, "starMap", "call a tow", undefined);
  else writeDeed(side, "starMap", "jump", voyage.ship.fuel > 0 ? undefined : "no fuel");
}

function obstacleToMining({ flight, ship }: Voyage): string | undefined {
  if (!hasRoom(ship)) return "hold full";
  if (flight.rocks.length === 0) return "no rocks";
  return rockInSights(flight) ? undefined : "no target";
}

function writeDeed(side: Column, action: FlightAction, deed: string, obstacle: string | undefined) {
  const key = firstKey(FLIGHT_KEYS[action]).padEnd(KEY_WIDTH);
  if (obstacle) side.pair([span(key + deed, THEME.faint)], [span(obstacle, REASON_COLOUR)]);
  else side.line([span(key, THEME.key), span(deed, THEME.text)]);
}
