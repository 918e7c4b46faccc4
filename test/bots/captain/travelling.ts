/** Crossing the galaxy by the routes that the game plans, and letting days go by. */
import { daysBetween, routeOf, sitesAround } from "../../../src/game/contracts/distances.ts";
import { planStops } from "../../../src/game/contracts/plan.ts";
import { hasMarket } from "../../../src/game/trade/market.ts";
import { isStranded } from "../../../src/game/voyage/chart.ts";
import { tankJumps } from "../../../src/game/voyage/ship.ts";
import { latestWait } from "../../../src/game/voyage/wait.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { land } from "./flying.ts";
import { buyFuel } from "./shopping.ts";
import { takeHelm } from "./walking.ts";

/** How far off, in jumps, a captain looks for somewhere to go. */
const NEARBY_JUMPS = 4;

export function waitUntil(captain, day) {
  const { voyage } = captain;
  while (voyage.day < day) captain.send({ type: "wait", until: Math.min(day, latestWait(voyage)) });
}

/** Any leg of a plan but the work at a stop. */
export function flyLeg(captain, leg) {
  if (leg.type === "wait") return waitUntil(captain, leg.until);
  if (leg.type === "refuel") {
    land(captain);
    return buyFuel(captain, leg.jumps);
  }
  takeHelm(captain);
  const isJump = leg.type === "jump";
  captain.send(
    isJump ? { type: "jump", system: leg.system } : { type: "travel", place: leg.to.place },
  );
}

/** The way there, with fuel left to reach a pump afterwards. */
export function planTo({ seed, whereabouts, day, ship }, at) {
  const from = { system: whereabouts.system, place: whereabouts.place };
  const stop = { at, days: 0, opens: 0, closes: Infinity };
  return planStops({ seed, at: from, day, fuel: ship.fuel, tank: tankJumps(ship) }, [stop]);
}

export function goTo(captain, at) {
  const { voyage } = captain;
  if (isStranded(voyage)) throw new Error("stranded");
  const plan = planTo(voyage, at);
  if (!plan) return goRound(captain, at);
  const arrival = plan.legs.findIndex(({ type }) => type === "work");
  for (const leg of plan.legs.slice(0, arrival)) flyLeg(captain, leg);
}

/** The shortest way has too few pumps on it, so this goes from one to the next. */
function goRound(captain, at) {
  const { seed, whereabouts, ship } = captain.voyage;
  const pumps = pumpsOnTheWay(seed, whereabouts.system, at.system, tankJumps(ship));
  if (!pumps?.length) throw new Error(`no tank of fuel will reach ${at.system}/${at.place}`);
  const port = systemOf(seed, pumps[0]).places.findLast(hasMarket);
  goTo(captain, { system: pumps[0], place: port.id });
  goTo(captain, at);
}

function pumpsOnTheWay(seed, from, to, tank) {
  const ways = new Map([[from, []]]);
  for (const [pump, way] of ways) {
    for (const { site, jumps } of sitesAround(seed, pump)) {
      if (site.n === to && jumps <= tank / 2) return way;
      if (jumps <= tank && site.sellsFuel && !ways.has(site.n)) ways.set(site.n, [...way, site.n]);
    }
  }
  return undefined;
}

/** The places nearby that fit, as spots with the `days` to each, nearest first. */
export function placesNear({ seed, whereabouts, day }, fits, jumps = NEARBY_JUMPS) {
  const spotsIn = ({ site: { n } }) => {
    const system = systemOf(seed, n);
    const from = n === whereabouts.system ? whereabouts : { system: n, place: system.edge };
    const inTransit = routeOf(seed, whereabouts.system, n).days;
    return system.places
      .filter((place) => fits(place, system))
      .map(({ id }) => {
        const within =
          id === from.place ? 0 : daysBetween(seed, from, { system: n, place: id }, day);
        return { system: n, place: id, days: inTransit + within };
      });
  };
  return sitesAround(seed, whereabouts.system)
    .filter((each) => each.jumps <= jumps)
    .flatMap(spotsIn)
    .sort((a, b) => a.days - b.days);
}

/** Looks further afield, a jump at a time, until it finds some within its means. */
export function nearestPlaces(voyage, fits, leastJumps = 1) {
  const isAffordable = (spot) => planTo(voyage, spot)?.fuelCredits <= voyage.credits;
  for (let jumps = leastJumps; jumps <= 2 * NEARBY_JUMPS; jumps++) {
    const spots = placesNear(voyage, fits, jumps).filter(isAffordable);
    if (spots.length > 0) return spots;
  }
  return [];
}
