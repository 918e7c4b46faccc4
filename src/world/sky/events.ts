/**
 * The almanac. It is solved in pages of sixty days, each from the orbits alone, so any day costs the
 * same and an event is the same however it is asked for.
 */
import { Gradual, type Steps } from "../../core/gradual.ts";
import type { Seed } from "../../core/seed.ts";
import { galaxyOf } from "../space/galaxy.ts";
import { knownPlace, systemOf } from "../space/system.ts";
import type { StarSystem } from "../space/types.ts";
import { degreesBetween, longitudeOf, longitudeOfEvent, spreadOf } from "./longitudes.ts";
import { REST_DAYS, type Sighting, sightingsOf } from "./sightings.ts";
import { signAt } from "./signs.ts";
import { type SkyEvent, STAR } from "./types.ts";
import { roamersOf } from "./vantages.ts";
import { watchesOf } from "./watches.ts";

/** An alignment is a conjunction with others close by: all of them within this arc. */
const ALIGNMENT_DEG = 5;

const PAGE_DAYS = 60;
/** Page 0 ends on day 0, so that the first day has a past like any other. */
const FIRST_DAY = -PAGE_DAYS;
/** "e7-12-3" is the third event on page 12 of system 7's almanac. */
const EVENT_ID = /^e([1-9]\d{0,2})-(0|[1-9]\d{0,8})-[1-9]\d*$/;

const recent = new Gradual<SkyEvent[]>(1024);

/**
 * In order, from `fromDay` up to but not including `toDay`. The events are shared between callers,
 * so leave them as they are.
 */
export function skyEvents(system: StarSystem, fromDay: number, toDay: number): SkyEvent[] {
  return pagesSpanning(fromDay, toDay)
    .flatMap((page) => pageOf(system, page))
    .filter(({ day }) => fromDay <= day && day < toDay);
}

/** Work ahead, after which `skyEvents` has nothing to solve for these days. */
export function* prepareSkyEvents(system: StarSystem, fromDay: number, toDay: number): Steps {
  for (const page of pagesSpanning(fromDay, toDay)) {
    yield* recent.prepare(keyOf(system, page), () => solvingPage(system, page));
  }
}

/** Any event of the universe, wherever and whenever it is. */
export function skyEventById(seed: Seed, id: string): SkyEvent | undefined {
  const [, n, page] = EVENT_ID.exec(id) ?? [];
  if (!galaxyOf(seed).systems[Number(n) - 1]) return undefined;
  return pageOf(systemOf(seed, Number(n)), Number(page)).find((event) => event.id === id);
}

function dayOfPage(page: number): number {
  return FIRST_DAY + page * PAGE_DAYS;
}

function pagesSpanning(fromDay: number, toDay: number): number[] {
  const pages: number[] = [];
  const first = Math.max(0, Math.floor((fromDay - FIRST_DAY) / PAGE_DAYS));
  for (let page = first; dayOfPage(page) < toDay; page++) pages.push(page);
  return pages;
}

function keyOf(system: StarSystem, page: number): string {
  return `${system.seed}/${system.n}/${page}`;
}

function pageOf(system: StarSystem, page: number): SkyEvent[] {
  return recent.get(keyOf(system, page), () => solvingPage(system, page));
}

function* solvingPage(system: StarSystem, page: number): Steps<SkyEvent[]> {
  const sightings = yield* solving(system, dayOfPage(page), dayOfPage(page + 1));
  return sightings.map((sighting, at) => ({
    id: `e${system.n}-${page}-${at + 1}`,
    system: system.n,
    ...sighting,
  }));
}

/** Three bodies that gather meet in up to three pairs. Only the first of those is the alignment. */
function* solving(system: StarSystem, fromDay: number, toDay: number): Steps<Sighting[]> {
  const sightings: Sighting[] = [];
  for (const watch of watchesOf(system)) {
    yield;
    sightings.push(...sightingsOf(system, watch, fromDay - REST_DAYS, toDay));
  }
  sightings.sort((a, b) => a.day - b.day);
  const alignments = sightings.map((sighting) => alignmentAt(system, sighting));
  return sightings
    .map((sighting, at) => {
      const alignment = alignments[at];
      if (!alignment) return sighting;
      const isOld = alignments.slice(0, at).some((last) => last && isRepeat(alignment, last));
      return isOld ? sighting : alignment;
    })
    .filter(({ day }) => day >= fromDay);
}

function isRepeat(alignment: Sighting, last: Sighting): boolean {
  const isRecent = alignment.day - last.day <= REST_DAYS;
  return isRecent && alignment.bodies.every((body) => last.bodies.includes(body));
}

/** The alignment that a conjunction is the heart of, if any more planets, or the star, stand near. */
function alignmentAt(system: StarSystem, sighting: Sighting): Sighting | undefined {
  const { type, seenFrom, bodies, day } = sighting;
  if (type !== "conjunction") return undefined;
  const roamers = roamersOf(system, knownPlace(system, seenFrom)).map(({ id }) => id);
  if (!bodies.some((id) => roamers.includes(id))) return undefined;
  const heart = longitudeOf(system, seenFrom, bodies[0] as string, day);
  const nearestFirst = [...new Set([...bodies, ...roamers, STAR])]
    .map((id) => ({ id, offset: degreesBetween(heart, longitudeOf(system, seenFrom, id, day)) }))
    .sort((a, b) => Math.abs(a.offset) - Math.abs(b.offset));
  const offsets = nearestFirst.map(({ offset }) => offset);
  const count =
    offsets.findLastIndex((_, at) => spreadOf(offsets.slice(0, at + 1)) <= ALIGNMENT_DEG) + 1;
  if (count <= bodies.length) return undefined;
  const gathered = new Set(nearestFirst.slice(0, count).map(({ id }) => id));
  const outward = [...system.places.map(({ id }) => id), STAR].filter((id) => gathered.has(id));
  return {
    ...sighting,
    type: "alignment",
    bodies: outward,
    sign: signAt(system, longitudeOfEvent(system, { seenFrom, bodies: outward, day })).name,
    separationDeg: spreadOf(offsets.slice(0, count)),
  };
}
