/** Who lives where. */
import { CLIMATES } from "../../../content/climates.ts";
import type { People } from "../../../content/peoples.ts";
import { SYSTEM_PLANS } from "../../../content/system-plans.ts";
import { GROUNDS } from "../../../content/terrains.ts";
import type { Dice, Range } from "../../../core/dice.ts";
import { isNameIn } from "../../../core/tables.ts";
import { byMagnitude, several } from "../rolls.ts";
import type { Place, Site } from "../types.ts";
import { type LagrangePoint, rollStation } from "./places.ts";

const SMALLEST_TOWN = 1500;
/** No town outgrows this share of its capital; nor, where the air is bad, this many people. */
const TOWN_SHARE = 0.2;
const LARGEST_SEALED_TOWN = 400_000;
const MILD_C = 15;
/** A world this much hotter than mild, or this much colder, has half the appeal. */
const HEAT_BORNE_C = 45;
const COLD_BORNE_C = 110;
const BREATHABLE_APPEAL = 8;
/** Outside these, a world's appeal is divided by the burden. */
const LIGHTEST_G = 0.1;
const HEAVIEST_G = 1.5;
const GRAVITY_BURDEN = 10;
/** A world with less appeal is settled only if the system has nothing better. */
const LEAST_APPEAL = 0.05;
const SETTLER_TOWN_CHANCE = 0.5;
/** What each adds to a planet's traffic, which is otherwise 1. */
const TRAFFIC = { belt: 4, people: 4 };
const POINTS: readonly LagrangePoint[] = ["L4", "L5"];

/** Peoples the capital and the towns. */
export function foundTowns(dice: Dice, site: Site, places: readonly Place[], capital: Place): void {
  const plan = SYSTEM_PLANS[site.kind];
  populate(dice, capital, site.people, plan.capitalPeople);

  const worlds = places.filter((place) => place !== capital && appealOf(place) > 0);
  const decent = worlds.filter((place) => appealOf(place) >= LEAST_APPEAL);
  const choices =
    decent.length >= plan.towns.min
      ? decent
      : worlds.sort((a, b) => appealOf(b) - appealOf(a)).slice(0, plan.towns.min);
  const towns = several(dice, choices, dice.roll(plan.towns), appealOf);
  for (const town of towns) {
    const largest = isBreathable(town) ? Infinity : LARGEST_SEALED_TOWN;
    const max = Math.min(largest, capital.population * TOWN_SHARE);
    const isSettlers = town === towns[0] && dice.chance(SETTLER_TOWN_CHANCE);
    populate(dice, town, (isSettlers && site.settlers) || site.people, { min: SMALLEST_TOWN, max });
  }
}

/** The stations that the system's kind calls for, and one for settlers who have no town. */
export function buildStations(dice: Dice, site: Site, places: readonly Place[]): Place[] {
  const plan = SYSTEM_PLANS[site.kind];
  const isOneTown = site.kind === "frontier" && places.some(({ people }) => people !== null);
  const keepers: People[] = Array(isOneTown ? 0 : dice.roll(plan.stations)).fill(site.people);
  if (site.settlers && !places.some(({ people }) => people === site.settlers)) {
    keepers.splice(Math.max(1, keepers.length - 1), 1, site.settlers);
  }

  const berths = places
    .filter(({ type }) => type === "planet")
    .flatMap((planet) => POINTS.map((point) => ({ planet, point })));
  const chosen = several(dice, berths, keepers.length, ({ planet }) => trafficAt(planet, places));
  return chosen.map(({ planet, point }, at) => {
    const station = rollStation(dice, planet, point);
    populate(dice, station, keepers[at] ?? site.people, plan.stationPeople);
    return station;
  });
}

/** Stations go where the ships do: near people, or beside the belt. */
function trafficAt(planet: Place, places: readonly Place[]): number {
  const rungs = places.filter(({ parent }) => parent === null);
  const belt = rungs.findIndex(({ type }) => type === "belt");
  const isByBelt = Math.abs(rungs.indexOf(planet) - belt) === 1;
  const isPeopled = places.some(({ id, parent, people }) => people && (parent ?? id) === planet.id);
  return 1 + (isByBelt ? TRAFFIC.belt : 0) + (isPeopled ? TRAFFIC.people : 0);
}

/** A census is good to two figures. */
function populate(dice: Dice, place: Place, people: People, range: Range): void {
  place.people = people;
  place.population = Number(byMagnitude(dice, range).toPrecision(2));
}

/** 0 where there is no ground, and otherwise more the easier life would be. */
function appealOf(place: Place): number {
  const { world, survey } = place;
  if (!world || !isNameIn(GROUNDS, world.terrain)) return 0;
  const offMild = (survey.temperatureC ?? 0) - MILD_C;
  const hardship = offMild / (offMild > 0 ? HEAT_BORNE_C : COLD_BORNE_C);
  const gravity = survey.gravityG ?? 0;
  const burden = gravity < LIGHTEST_G || gravity > HEAVIEST_G ? GRAVITY_BURDEN : 1;
  const squared = hardship * hardship;
  return (isBreathable(place) ? BREATHABLE_APPEAL : 1) / (1 + squared * squared) / burden;
}

function isBreathable({ world }: Place): boolean {
  return world !== undefined && CLIMATES[world.climate].air?.isBreathable === true;
}
