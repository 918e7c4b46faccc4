/** Whether the craft is placed to land, dock or board. */
import { byDistanceFrom, distanceBetween } from "../../core/geometry.ts";
import { lengthOf } from "../../core/vectors.ts";
import type { Locale } from "../../world/space/locale.ts";
import type { Beacon } from "../../world/space/types.ts";
import type { Flight } from "./state.ts";

const SLOW = 10;
/** How far past the edge of a world or station, or from the middle of a wreck, is near enough. */
const REACH = { world: 4, station: 14, wreck: 20 };

export function isSlow({ craft }: Flight): boolean {
  return lengthOf(craft.velocity) <= SLOW;
}

export function landingRefusal(
  flight: Flight,
  { place, portRadius }: Locale,
): "tooFast" | "tooFar" | "noGround" | undefined {
  if (place.type === "belt") return "noGround";
  const reach = place.type === "station" ? REACH.station : REACH.world;
  if (lengthOf(flight.craft) > portRadius + reach) return "tooFar";
  return isSlow(flight) ? undefined : "tooFast";
}

/** The nearest wreck within reach of the airlock, whatever your speed. */
export function wreckAlongside({ craft }: Flight, { wrecks }: Locale): Beacon | undefined {
  return wrecks
    .filter((wreck) => distanceBetween(craft, wreck) <= REACH.wreck)
    .sort(byDistanceFrom(craft))[0]?.beacon;
}
