/** Where the rocks lie at a place, and what is in them. */
import { ALL_ORES, ORES, type Ore } from "../../content/ores.ts";
import { Dice, type Range } from "../../core/dice.ts";
import { distanceBetween, type Point, plus } from "../../core/geometry.ts";
import { Recent } from "../../core/recent.ts";
import { FULL_TURN, lengthOf, polar } from "../../core/vectors.ts";
import { solarOrbitOf } from "./positions.ts";
import type { Place, StarSystem } from "./types.ts";

export const ROCK_SIZES = ["small", "middling", "large"] as const;
export type RockSize = (typeof ROCK_SIZES)[number];

export const ROCK_RADIUS: Record<RockSize, number> = { small: 2.4, middling: 3.9, large: 6 };
export const MAX_GRAIN = 0x7fff_ffff;

/** A whole rock. */
export interface Lode extends Point {
  size: RockSize;
  ore: Ore;
  /** Decides its shape, and how it will break. */
  grain: number;
}

interface Room {
  radius: number;
  portRadius: number;
  keptClear: Point[];
}

/** Rocks lie in swarms, most of each being of one ore. `reach` is a share of the open space. */
interface Field {
  swarms: Range;
  rocks: Range;
  reach: number;
}

const FIELDS = {
  rubble: { swarms: { min: 26, max: 30 }, rocks: { min: 4, max: 7 }, reach: 0.85 },
  belt: { swarms: { min: 20, max: 24 }, rocks: { min: 3, max: 6 }, reach: 0.85 },
  rings: { swarms: { min: 6, max: 8 }, rocks: { min: 3, max: 4 }, reach: 0.3 },
  strays: { swarms: { min: 3, max: 5 }, rocks: { min: 2, max: 4 }, reach: 0.35 },
} satisfies Record<string, Field>;

const SWEPT_CHANCE = 0.1;
const SWARM_RADIUS = 26;
const STRAY_ORE_CHANCE = 0.25;
const SIZE_WEIGHTS = { small: 3, middling: 4, large: 3 };
/** By an ore's rarity. */
const ORE_WEIGHTS = { usual: [20, 5, 0.8], rubble: [8, 8, 4] } as const;
const GAP = { rock: 3, port: 8, clearing: 11 };
const TRIES = 6;

const recent = new Recent<Lode[]>(4);

/** They are shared between callers, so leave them as they are. A place always has the same `room`. */
export function lodesOf(system: StarSystem, place: Place, room: Room): Lode[] {
  return recent.get(`${system.seed}/${system.n}/${place.id}`, () => scatter(system, place, room));
}

function scatter(system: StarSystem, place: Place, room: Room): Lode[] {
  const dice = Dice.at(system.seed, `system/${system.n}/locale/${place.id}/rocks`);
  const field = fieldAt(system, place);
  if (field === FIELDS.strays && dice.chance(SWEPT_CHANCE)) return [];
  const pickOre = () => dice.pickBy(ALL_ORES, oreWeights(system, place));

  const lodes: Lode[] = [];
  const swarms = dice.roll(field.swarms);
  for (let swarm = 0; swarm < swarms; swarm++) {
    // The square root spreads them evenly over the area, and the nth lies in the nth ring of it.
    const share = Math.sqrt((swarm + dice.fraction()) / swarms);
    const distance = room.portRadius + share * field.reach * (room.radius - room.portRadius);
    const centre = polar(dice.between(0, FULL_TURN), distance + room.portRadius / 2);
    const usual = pickOre();
    for (let count = dice.roll(field.rocks); count > 0; count--) {
      const size = dice.weighted(SIZE_WEIGHTS);
      const ore = dice.chance(STRAY_ORE_CHANCE) ? pickOre() : usual;
      const spots = Array.from({ length: TRIES }, () => spotNear(centre, dice));
      const spot = spots.find((each) => fits(each, ROCK_RADIUS[size], lodes, room));
      if (spot) lodes.push({ ...spot, size, ore, grain: dice.int(0, MAX_GRAIN) });
    }
  }
  return lodes;
}

function fieldAt(system: StarSystem, place: Place): Field {
  if (place.type === "belt") return system.kind === "rubble-field" ? FIELDS.rubble : FIELDS.belt;
  return place.world?.hasRings || system.kind === "rubble-field" ? FIELDS.rings : FIELDS.strays;
}

function oreWeights(system: StarSystem, place: Place): (ore: Ore) => number {
  const orbit = solarOrbitOf(system, place);
  const here = orbit.semiMajorAxisAu > system.frostLineAu ? "cold" : "warm";
  const weights = system.kind === "rubble-field" ? ORE_WEIGHTS.rubble : ORE_WEIGHTS.usual;
  return (ore) => ((ORES[ore].zone ?? here) === here ? weights[ORES[ore].rarity] : 0);
}

function spotNear(centre: Point, dice: Dice): Point {
  const offset = polar(dice.between(0, FULL_TURN), SWARM_RADIUS * Math.sqrt(dice.fraction()));
  const { x, y } = plus(centre, offset);
  // Adding 0 turns a -0, which JSON would not keep, into 0.
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

function fits(spot: Point, radius: number, lodes: Lode[], room: Room): boolean {
  const isClearOf = (other: Point, gap: number) => distanceBetween(spot, other) >= radius + gap;
  return (
    lengthOf(spot) + radius < room.radius &&
    (room.portRadius === 0 || isClearOf({ x: 0, y: 0 }, room.portRadius + GAP.port)) &&
    room.keptClear.every((clearing) => isClearOf(clearing, GAP.clearing)) &&
    lodes.every((lode) => isClearOf(lode, ROCK_RADIUS[lode.size] + GAP.rock))
  );
}
