/** The next thing for a newcomer to do at the helm. */
import { wrapIndex } from "../../core/numbers.ts";
import { tripDays } from "../../world/space/trips.ts";
import type { Beacon, Place } from "../../world/space/types.ts";
import { isSlow, landingRefusal, wreckAlongside } from "../flight/approach.ts";
import { type Destination, destinationsFrom } from "../flight/autopilot.ts";
import { rockInSights } from "../flight/laser.ts";
import { hasMarket } from "../trade/market.ts";
import { isStranded } from "../voyage/chart.ts";
import { beaconsInSystem, wreckVisit } from "../voyage/wrecks.ts";
import { hasGoods, type Situation } from "./situation.ts";

export type FlightLead =
  | { type: "board" | "land" | "mine" | "jump" | "tow" }
  /** `rank` is its place among the autopilot's destinations, from 0. */
  | { type: "flyTo"; destination: Destination; rank: number }
  | { type: "travel"; place: Place; seeking: "wreck" | "rocks" | "buyer" };

/** A newcomer is sent to mine rather than to a wreck more dangerous than this. */
const MOST_DANGER = 2;
/** A buyer within this many days, as a moon's planet is, comes before any further off. */
const NEAR_DAYS = 1;

export function leadInFlight(situation: Situation): FlightLead {
  const lead = hasGoods(situation.voyage) ? toBuyer(situation) : toGoods(situation);
  return lead ?? { type: isStranded(situation.voyage) ? "tow" : "jump" };
}

/** A station comes before a city, since it buys at its dock. */
function toBuyer(situation: Situation): FlightLead | undefined {
  const { voyage, system, place, locale } = situation;
  if (hasMarket(place)) {
    if (!landingRefusal(voyage.flight, locale)) return { type: "land" };
    return flyTo(situation, ({ type }) => type === "port");
  }
  const markets = system.places
    .filter(hasMarket)
    .sort((a, b) => turnOf(situation, a.id) - turnOf(situation, b.id));
  const near = markets.filter((other) => tripDays(system, place, other, voyage.day) <= NEAR_DAYS);
  const choices = near.length > 0 ? near : markets;
  const market = choices.find(({ type }) => type === "station") ?? choices[0];
  return market && { type: "travel", place: market, seeking: "buyer" };
}

/** What you have begun on comes first, then whatever is here, then the rest of the system. */
function toGoods(situation: Situation): FlightLead | undefined {
  const { voyage, system, place, locale } = situation;
  const { flight } = voyage;
  const isUntried = (beacon: Beacon) => wreckVisit(voyage, beacon) === "new";
  const alongside = wreckAlongside(flight, locale);
  if (alongside && isUntried(alongside) && isSlow(flight)) return { type: "board" };
  if (flight.nuggets.length > 0) return flyTo(situation, ({ type }) => type === "ore");

  const gentle = beaconsInSystem(voyage)
    .filter((beacon) => isUntried(beacon) && beacon.danger <= MOST_DANGER)
    .sort((a, b) => a.danger - b.danger || turnOf(situation, a.place) - turnOf(situation, b.place));
  const near = gentle.find((beacon) => beacon.place === place.id);
  if (near) return flyTo(situation, (to) => to.type === "wreck" && to.at.beacon.id === near.id);
  if (rockInSights(flight) && isSlow(flight)) return { type: "mine" };

  const far = system.places.find(({ id }) => id === gentle[0]?.place);
  const hasComeToMine = place.type === "belt" || flight.rocks.some(({ wear }) => wear > 0);
  const toRock = flyTo(situation, ({ type }) => type === "rock");
  if (toRock && (hasComeToMine || !far)) return toRock;
  if (far) return { type: "travel", place: far, seeking: "wreck" };
  const belt = system.places.find((other) => other.type === "belt" && other.id !== place.id);
  return belt && { type: "travel", place: belt, seeking: "rocks" };
}

/** How soon the map comes to a place, going on from here. Of two as good, the sooner is advised. */
function turnOf({ system: { places }, place: here }: Situation, id: string): number {
  const indexOf = (wanted: string) => places.findIndex((place) => place.id === wanted);
  return wrapIndex(indexOf(id) - indexOf(here.id), places.length);
}

function flyTo(
  { voyage, locale }: Situation,
  isWanted: (destination: Destination) => boolean,
): FlightLead | undefined {
  const destinations = destinationsFrom(voyage.flight, locale);
  const destination = destinations.find(isWanted);
  return destination && { type: "flyTo", destination, rank: destinations.indexOf(destination) };
}
