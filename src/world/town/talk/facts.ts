/**
 * The true things that fill the gaps in talk. Where there are several to choose from, such as
 * neighbours or taverns, the dice choose; which gaps can be filled never depends on them.
 */
import { CLIMATES } from "../../../content/climates.ts";
import { HULLS } from "../../../content/hulls.ts";
import { ALL_PEOPLES, PEOPLES } from "../../../content/peoples.ts";
import { LANDMARKS } from "../../../content/town/buildings.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Point } from "../../../core/geometry.ts";
import { sumOf } from "../../../core/numbers.ts";
import { namesOf } from "../../../core/tables.ts";
import { withArticle } from "../../../core/words.ts";
import {
  definite,
  degrees,
  duration,
  type Facts,
  headcount,
  spelt,
  spoken,
} from "../../phrases.ts";
import { beaconsOn } from "../../space/beacons.ts";
import { galaxyOf } from "../../space/galaxy.ts";
import { jumpsFrom } from "../../space/jumps.ts";
import { parentOf, solarOrbitOf } from "../../space/positions.ts";
import { neighboursOf, routeBetween } from "../../space/routes.ts";
import { placeIn } from "../../space/system.ts";
import type { Place } from "../../space/types.ts";
import type { Town } from "../types.ts";
import { weatherOf } from "../weather.ts";
import { bearing } from "./bearings.ts";
import { hasFixedSun, isOvercast } from "./circumstances.ts";
import type { Setting } from "./setting.ts";

/** What is nearer the centre than this is on no side of town. */
const MIDDLE_M = 25;

export function factsOf(setting: Setting, dice: Dice): Facts {
  return {
    ...cityFacts(setting.town, dice),
    ...worldFacts(setting, dice),
    ...systemFacts(setting, dice),
    ...wreckFacts(setting, dice),
    ...laneFacts(setting, dice),
    ...borderFacts(setting),
    ...seatFacts(setting, dice),
  };
}

/** A quarter goes by its kind, `{poor}`; a landmark by `{doctor}`, `{doctorQuarter}`, `{doctorSide}`. */
function cityFacts({ name, gates, quarters, buildings }: Town, dice: Dice): Facts {
  const facts: Record<string, string> = { city: name };
  if (gates.length > 1) facts.gates = spelt(gates.length, "gate");
  for (const quarter of quarters) facts[quarter.kind] = spoken(quarter.name);

  const centre = {
    x: sumOf(buildings, ({ door }) => door.x) / buildings.length,
    y: sumOf(buildings, ({ door }) => door.y) / buildings.length,
  };
  for (const kind of namesOf(LANDMARKS)) {
    const landmark = dice.pickIfAny(buildings.filter((building) => building.kind === kind));
    if (!landmark) continue;
    facts[kind] = definite(landmark.name);
    facts[`${kind}Quarter`] = spoken(landmark.quarter);
    facts[`${kind}Side`] = sideOfTown(centre, landmark.door);
  }
  return facts;
}

function sideOfTown(centre: Point, cell: Point): string {
  const { way, metres } = bearing(centre, cell);
  return metres < MIDDLE_M ? "in the middle of town" : `on the ${way} side of town`;
}

function worldFacts({ system, place, day }: Setting, dice: Dice): Facts {
  const { dayHours, gravityG } = place.survey;
  const planet = parentOf(system, place);
  const moons = system.places.filter(({ parent }) => parent === place.id);
  return {
    world: place.name,
    population: headcount(place.population),
    sun: system.name,
    starKind: withArticle(system.star.description),
    year: duration(solarOrbitOf(system, place).periodDays),
    dayLength: dayHours && !hasFixedSun(place) ? spelt(dayHours, "hour") : undefined,
    gravity: gravityG ? `${Number(gravityG.toPrecision(2))} g` : undefined,
    temperature: degrees(weatherOf(system, place, day).temperatureC),
    sky: place.world && CLIMATES[place.world.climate].air?.sky,
    planet: planet?.name,
    moon: isOvercast(place) ? undefined : dice.pickIfAny(moons)?.name,
  };
}

function systemFacts({ system, place }: Setting, dice: Dice): Facts {
  const others = system.places.filter(({ id }) => id !== place.id);
  const anyOther = (fits: (other: Place) => boolean) => dice.pickIfAny(others.filter(fits));
  const station = anyOther(({ type }) => type === "station");
  const kin = anyOther(({ city, people }) => city !== null && people === place.people);
  return {
    hosts: PEOPLES[system.people].name,
    station: station?.name,
    stationHost: station?.lagrange && placeIn(system, station.lagrange.of)?.name,
    belt: anyOther(({ type }) => type === "belt")?.name,
    edge: anyOther(({ id }) => id === system.edge && id !== place.parent)?.name,
    otherCity: kin?.city ?? undefined,
    otherWorld: kin?.name,
  };
}

function wreckFacts({ system, day }: Setting, dice: Dice): Facts {
  const wreck = dice.pickIfAny(beaconsOn(system, day));
  if (!wreck) return {};
  return {
    wreck: definite(wreck.name),
    wreckHull: withArticle(HULLS[wreck.hull].name),
    wreckPlace: placeIn(system, wreck.place)?.name,
  };
}

function laneFacts({ system }: Setting, dice: Dice): Facts {
  const galaxy = galaxyOf(system.seed);
  const n = dice.pick(neighboursOf(galaxy, system.n));
  const jump = routeBetween(galaxy, system.n, n);
  return { neighbour: galaxy.systems[n - 1]?.name, laneDays: jump && spelt(jump.days, "day") };
}

/** The nearest other system that a different people holds. */
function borderFacts({ system, town }: Setting): Facts {
  const galaxy = galaxyOf(system.seed);
  for (const [n, jumps] of jumpsFrom(galaxy, system.n)) {
    const site = galaxy.systems[n - 1];
    if (!site || jumps === 0 || site.people === town.people) continue;
    return {
      foreign: site.name,
      holders: PEOPLES[site.people].name,
      foreignJumps: spelt(jumps, "jump"),
    };
  }
  return {};
}

function seatFacts({ system, town }: Setting, dice: Dice): Facts {
  const galaxy = galaxyOf(system.seed);
  const { seats, systems } = galaxy;
  const jumps = jumpsFrom(galaxy, system.n).get(seats[town.people]);
  const strangers = dice.pick(
    ALL_PEOPLES.filter((people) => people !== town.people && seats[people] !== system.n),
  );
  return {
    seat: systems[seats[town.people] - 1]?.name,
    seatJumps: jumps ? spelt(jumps, "jump") : undefined,
    farPeople: PEOPLES[strangers].name,
    farSeat: systems[seats[strangers] - 1]?.name,
  };
}
