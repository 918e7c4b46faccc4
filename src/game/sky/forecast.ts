/** What is coming in one system's sky, what it brings, and whether you could be there for it. */
import { ALL_PEOPLES, type People } from "../../content/peoples.ts";
import { skyEvents } from "../../world/sky/events.ts";
import { heeds } from "../../world/sky/heeding.ts";
import { type Observance, observancesIn } from "../../world/sky/observances.ts";
import { type Omen, omensIn } from "../../world/sky/omens.ts";
import type { SkyEvent } from "../../world/sky/types.ts";
import { routeBetween } from "../../world/space/routes.ts";
import { knownPlace } from "../../world/space/system.ts";
import { tripDays } from "../../world/space/trips.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { foretoldIn } from "../thread/appointment.ts";
import { planJump } from "../voyage/chart.ts";
import { bearingsOf } from "../voyage/surroundings.ts";
import type { Voyage } from "../voyage/voyage.ts";

/** Getting to a place, if you set out now and never stop. */
export interface Way {
  days: number;
  jumps: number;
}

export interface Prospect {
  event: SkyEvent;
  vantage: Place;
  heeders: People[];
  observance: Observance | undefined;
  omens: Omen[];
  /** By the Great Orrery. */
  isForetold: boolean;
  way: Way;
  /** The last moment to arrive: the event's own, or the end of a day that was foretold. */
  latest: number;
  /** `partly` is too late for the event itself, but not for its festival or fast. */
  reach: "here" | "inTime" | "partly" | "tooLate" | "past";
}

const FORECAST_DAYS = 180;

/** In order. An event that has passed is kept for as long as what it brought lasts. */
export function forecastOf(voyage: Voyage, system: StarSystem): Prospect[] {
  const [from, to] = [voyage.day, voyage.day + FORECAST_DAYS];
  const observances = observancesIn(system, from, to);
  const omens = omensIn(system, from, to);
  const brought = [...observances, ...omens].map(({ event }) => event);
  const foretold = foretoldIn(voyage, system.n);
  const listed = [...brought, ...skyEvents(system, from, to), ...(foretold ? [foretold] : [])];
  const events = new Map(listed.map((each) => [each.id, each]));
  const ways = new Map<Place, Way>();
  const prospectOf = (event: SkyEvent): Prospect => {
    const vantage = knownPlace(system, event.seenFrom);
    const way = ways.get(vantage) ?? wayTo(voyage, system, vantage);
    ways.set(vantage, way);
    const observance = observances.find((each) => each.event.id === event.id);
    const isForetold = event === foretold;
    const latest = isForetold ? Math.floor(event.day) + 1 : event.day;
    return {
      event,
      vantage,
      heeders: ALL_PEOPLES.filter((people) => heeds(people, system, event)),
      observance,
      omens: omens.filter((omen) => omen.event.id === event.id),
      isForetold,
      way,
      latest,
      reach: reachOf(from, way, latest, observance),
    };
  };
  return [...events.values()].sort((a, b) => a.day - b.day).map(prospectOf);
}

function reachOf(today: number, way: Way, latest: number, observance?: Observance) {
  const arrival = today + way.days;
  const isStillKept = observance !== undefined && arrival < observance.lastDay + 1;
  if (arrival > latest && !isStillKept) return latest < today ? "past" : "tooLate";
  if (way.days === 0) return "here";
  return arrival <= latest ? "inTime" : "partly";
}

/** By charted lanes if they go there, as a jump would. Otherwise the almanac gives the distance. */
export function wayTo(voyage: Voyage, system: StarSystem, to: Place): Way {
  const { day, whereabouts } = voyage;
  const { galaxy, place } = bearingsOf(voyage);
  if (system.n === whereabouts.system) return { days: tripDays(system, place, to, day), jumps: 0 };
  const route =
    planJump(voyage, system.n).route ?? routeBetween(galaxy, whereabouts.system, system.n);
  if (!route) throw new Error(`no lanes lead to ${system.name}`);
  const inward = tripDays(system, knownPlace(system, system.edge), to, day + route.days);
  return { days: route.days + inward, jumps: route.systems.length };
}
