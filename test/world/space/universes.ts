import { expect } from "bun:test";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { systemOf } from "../../../src/world/space/system.ts";

const UNIVERSES = 500;
/** Of each galaxy, system 1, a seat and about one in this many of the rest are built. */
const SAMPLE_EVERY = 8;

export const GALAXIES = [];
export const SYSTEMS = [];

for (let index = 0; index < UNIVERSES; index++) {
  const galaxy = galaxyOf(String(index));
  const seat = Object.values(galaxy.seats)[index % 4];
  const sample = galaxy.systems.filter(
    ({ n }) => n === 1 || n === seat || (n + index) % SAMPLE_EVERY === 0,
  );
  GALAXIES.push(galaxy);
  SYSTEMS.push(...sample.map(({ n }) => systemOf(galaxy.seed, n)));
}

/** Every place of the systems built, each knowing its system. */
export const PLACES = SYSTEMS.flatMap((system) =>
  system.places.map((place) => ({ ...place, system })),
);

/** Fails by naming the first few galaxies, systems or places that break a rule. */
export function expectAll(things, holds) {
  expect(things.length).toBeGreaterThan(0);
  const broken = things.filter((thing) => !holds(thing));
  expect(broken.slice(0, 5).map(addressOf)).toEqual([]);
}

function addressOf(thing) {
  const { seed, n } = thing.system ?? thing;
  return [seed, n, thing.id].filter(Boolean).join("/");
}

export const isWithin = (value, min, max) => value >= min && value <= max;
export const isNear = (value, target, share = 1e-9) => Math.abs(value / target - 1) <= share;
export const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
