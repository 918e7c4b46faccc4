/** The event that can be seen from a place on a day, with its lights where they really stand. */
import type { Steps } from "../../core/gradual.ts";
import { prepareSkyEvents, skyEvents } from "../sky/events.ts";
import {
  degreesBetween,
  longitudeOf,
  longitudeOfEvent,
  longitudesOf,
  spreadOf,
} from "../sky/longitudes.ts";
import { signAt, signsOf } from "../sky/signs.ts";
import { type Constellation, type SkyEvent, STAR } from "../sky/types.ts";
import { placeIn } from "./system.ts";
import type { Place, StarSystem } from "./types.ts";

export interface Light {
  /** The sun has none. */
  place: Place | undefined;
  /** Anticlockwise from the spectacle's own longitude. */
  offsetDeg: number;
}

export interface Spectacle {
  event: SkyEvent;
  /** Negative once it has passed. */
  daysToGo: number;
  /** 1 when it is exact, falling to 0 at the first and last that it shows. */
  height: number;
  /** Of its first light, or of the border that a passage crosses. */
  longitudeDeg: number;
  /** Clockwise, which is from left to right. */
  lights: Light[];
  sign: Constellation;
  /** Passages only: the sign that is being left. */
  former: Constellation | undefined;
}

/** An event shows for this long on either side of its moment. */
const SHOWING_DAYS = 6;
/** Moons are quick: further than this from exact, there is nothing to see yet. */
const LOOSEST_DEG = 30;
/** From elsewhere, an event counts if it is no more than this much less exact. */
const PARALLAX_DEG = 2;
/** In choosing between events, one that is kept for another place counts as this much further off. */
const ELSEWHERE_DAYS = 3;

export function spectacleAt(system: StarSystem, place: Place, day: number): Spectacle | undefined {
  const remoteness = (event: SkyEvent) =>
    Math.abs(event.day - day) + (event.seenFrom === place.id ? 0 : ELSEWHERE_DAYS);
  const event = skyEvents(system, day - SHOWING_DAYS, day + SHOWING_DAYS)
    .sort((a, b) => remoteness(a) - remoteness(b))
    .find((each) => holdsAt(system, place, each) && missOf(system, place, each, day) < LOOSEST_DEG);
  return event && staged(system, place, event, day);
}

export function* prepareSpectacle(
  system: StarSystem,
  place: Place,
  day: number,
): Steps<Spectacle | undefined> {
  yield* prepareSkyEvents(system, day - SHOWING_DAYS, day + SHOWING_DAYS);
  return spectacleAt(system, place, day);
}

export function hasSun({ lights }: Spectacle): boolean {
  return lights.some(({ place }) => !place);
}

export function isLightOf({ lights }: Spectacle, { id }: Place): boolean {
  return lights.some(({ place }) => place?.id === id);
}

/** Whether its title is true from this place too. */
function holdsAt(system: StarSystem, place: Place, event: SkyEvent): boolean {
  if (event.seenFrom === place.id) return true;
  const bodies = lightsOf(place, event);
  if (bodies.includes(place.id)) return false;
  const miss = missOf(system, place, event, event.day);
  if (miss > (event.separationDeg ?? 0) + PARALLAX_DEG) return false;
  const longitude = longitudeOfEvent(system, { seenFrom: place.id, bodies, day: event.day });
  return event.type === "passage" || signAt(system, longitude).name === event.sign;
}

/** How many degrees it is from exact. */
function missOf(system: StarSystem, place: Place, event: SkyEvent, day: number): number {
  if (event.type === "perihelion") return 0;
  const longitudes = longitudesOf(system, place.id, event.bodies, day);
  const [first = 0, second = 0] = longitudes;
  if (event.type === "opposition") return Math.abs(degreesBetween(first, second + 180));
  if (event.type === "passage") return Math.abs(degreesBetween(first, borderOf(system, event)));
  return spreadOf(longitudes);
}

/** What is to be looked at. At the perihelion of your own planet, that is the sun. */
function lightsOf(place: Place, { type, bodies }: SkyEvent): string[] {
  if (type === "opposition") return bodies.slice(0, 1);
  const isOwn = bodies[0] === (place.parent ?? place.id);
  return type === "perihelion" && isOwn ? [STAR] : bodies;
}

function staged(system: StarSystem, place: Place, event: SkyEvent, day: number): Spectacle {
  const ids = lightsOf(place, event);
  const isPassage = event.type === "passage";
  const longitudeDeg = isPassage
    ? borderOf(system, event)
    : longitudeOf(system, place.id, ids[0] ?? STAR, day);
  const lights = ids.map((id) => ({
    place: placeIn(system, id),
    offsetDeg: degreesBetween(longitudeDeg, longitudeOf(system, place.id, id, day)),
  }));
  const signs = signsOf(system);
  const sign = signOf(system, event);
  const before = signs.indexOf(sign) + (event.isRetrograde ? 1 : -1);
  return {
    event,
    daysToGo: event.day - day,
    height: 1 - Math.abs(event.day - day) / SHOWING_DAYS,
    longitudeDeg,
    lights: lights.sort((a, b) => b.offsetDeg - a.offsetDeg),
    sign: isPassage ? sign : signAt(system, longitudeDeg),
    former: isPassage ? signs.at(before % signs.length) : undefined,
  };
}

function signOf(system: StarSystem, event: SkyEvent): Constellation {
  return signsOf(system).find(({ name }) => name === event.sign) as Constellation;
}

function borderOf(system: StarSystem, passage: SkyEvent): number {
  const { fromDeg, toDeg } = signOf(system, passage);
  return passage.isRetrograde ? toDeg : fromDeg;
}
