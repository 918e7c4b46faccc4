/**
 * Wrecks are made by the calendar, in batches of ten days. Each batch has dice of its own, so any
 * day's wrecks are found without going through the days before it.
 */
import { ALL_PEOPLES, type People } from "../../content/peoples.ts";
import { SYSTEM_PLANS } from "../../content/system-plans.ts";
import { Dice } from "../../core/dice.ts";
import { Recent } from "../../core/recent.ts";
import type { Seed } from "../../core/seed.ts";
import { identifyWreck, type WreckOptions } from "../derelict/identity.ts";
import { rollDanger } from "./danger.ts";
import { galaxyOf } from "./galaxy.ts";
import { systemOf } from "./system.ts";
import type { Beacon, Place, StarSystem } from "./types.ts";

const BATCH_DAYS = 10;
/** From its first day to its last. */
const CALLING_DAYS = { min: 21, max: 41 };
const FAILING_DAYS = 5;
/** Batch 0 starts long enough before day 0 that the first day is like any other. */
const FIRST_DAY = -50;
/** In a seat, the last batch before day 0 always has a quiet wreck for a new salvager. */
const WELCOME_BATCH = -FIRST_DAY / BATCH_DAYS - 1;

const DANGER_LUCK = { min: 0.4, max: 2.3 };
const STRANGER_CHANCE = 0.2;
const RIVAL_CHANCE = 0.45;

/** "w7-12a" is the first wreck of system 7's batch 12. */
const WRECK_ID = /^w([1-9]\d{0,2})-(0|[1-9]\d{0,8})[a-z]$/;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** Enough for the days that one visit to a system asks about, and for a few wrecks elsewhere. */
const batches = new Recent<Beacon[]>(32);

/** Those calling on a day, oldest first. */
export function beaconsOn(system: StarSystem, day: number): Beacon[] {
  const beacons: Beacon[] = [];
  const oldest = Math.max(0, batchOf(day - CALLING_DAYS.max));
  for (let batch = oldest; batch <= batchOf(day); batch++) beacons.push(...batchIn(system, batch));
  return beacons
    .filter(({ firstDay, lastDay }) => firstDay <= day && day <= lastDay)
    .sort((a, b) => a.firstDay - b.firstDay);
}

/** Whether it has so little time left that it will wait only for someone who sets out now. */
export function isFailing(beacon: Beacon, day: number): boolean {
  return beacon.lastDay - day < FAILING_DAYS;
}

export type Strength = "calling" | "failing" | "silent";

export function strengthOn(beacon: Beacon, day: number): Strength {
  if (day > beacon.lastDay) return "silent";
  return isFailing(beacon, day) ? "failing" : "calling";
}

/** Any wreck of the universe, whenever it calls. */
export function beaconById(seed: Seed, id: string): Beacon | undefined {
  const origin = originOf(id);
  if (!origin || !galaxyOf(seed).systems[origin.n - 1]) return undefined;
  return batchIn(systemOf(seed, origin.n), origin.batch).find((beacon) => beacon.id === id);
}

/** The system and batch that an id names, if it has the shape of one. */
export function originOf(id: string): { n: number; batch: number } | undefined {
  const [, n, batch] = WRECK_ID.exec(id) ?? [];
  return n && batch ? { n: Number(n), batch: Number(batch) } : undefined;
}

/** The first day on which a batch's wrecks may call. */
export function dayOfBatch(batch: number): number {
  return FIRST_DAY + batch * BATCH_DAYS;
}

export function optionsFor(people: People, danger: number): WreckOptions {
  return { people, danger, compact: danger === 1 };
}

function batchOf(day: number): number {
  return Math.floor((day - FIRST_DAY) / BATCH_DAYS);
}

function batchIn(system: StarSystem, batch: number): Beacon[] {
  return batches.get(`${system.seed}/${system.n}/${batch}`, () => rollBatch(system, batch));
}

function rollBatch(system: StarSystem, batch: number): Beacon[] {
  const dice = Dice.at(system.seed, `system/${system.n}/wrecks/${batch}`);
  const isWelcome = system.kind === "seat" && batch === WELCOME_BATCH;
  // Rounding by chance keeps the mean, without the droughts and gluts of a Poisson count.
  const count = isWelcome ? 1 : Math.floor(SYSTEM_PLANS[system.kind].wrecks + dice.fraction());
  return Array.from({ length: count }, (_, index) => {
    const id = `w${system.n}-${batch}${LETTERS[index]}`;
    const firstDay = dayOfBatch(batch) + dice.int(0, BATCH_DAYS - 1);
    const lastDay = firstDay + dice.roll(CALLING_DAYS);
    const place = dice.pickBy(system.places, lonelinessOf).id;
    const owner = rollOwner(dice, system);
    const options = optionsFor(owner, isWelcome ? 1 : rollDanger(dice, system, DANGER_LUCK));
    const { name, people, hull, danger } = identifyWreck(system.seed, `wreck/${id}`, options);
    return { id, name, people, hull, danger, place, firstDay, lastDay };
  });
}

/** Where people live, a wreck is usually cleared before you hear of it. */
function lonelinessOf(place: Place): number {
  if (place.type === "belt") return 6;
  return place.people ? 1 : 3;
}

function rollOwner(dice: Dice, { people, rival }: StarSystem): People {
  if (dice.chance(STRANGER_CHANCE)) return dice.pick(ALL_PEOPLES);
  return rival && dice.chance(RIVAL_CHANCE) ? rival : people;
}
