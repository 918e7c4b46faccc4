import * as v from "valibot";
import { SYSTEM_KINDS } from "../../content/systems.ts";
import { TERRAINS } from "../../content/terrains.ts";
import { namesOf } from "../../core/tables.ts";
import {
  about,
  amount,
  danger,
  hull,
  people,
  positive,
  STAMP,
  text,
  titled,
  whole,
} from "./parts.ts";

const SITE = {
  n: about("The system's number, counting from 1 in the west.", positive),
  name: text,
  kind: titled("SystemKind", v.picklist(namesOf(SYSTEM_KINDS))),
  people: about("Who holds it.", people),
  settlers: about("Neighbours from over a border who live there too.", v.nullable(people)),
  sellsFuel: v.boolean(),
};

const lightYears = about("In light-years.", v.number());
const site = titled("GalaxySystem", v.object({ ...SITE, x: lightYears, y: lightYears }));
const lane = titled(
  "Lane",
  v.object({
    from: about("The lower of its two systems' numbers.", positive),
    to: positive,
    lightYears: amount,
    days: about("How long the jump takes.", amount),
  }),
);

export const galaxyRecord = about(
  "The star map of a universe.",
  v.object({
    systems: v.array(site),
    lanes: about("Each runs both ways, and is listed once.", v.array(lane)),
    ...STAMP,
  }),
);

const star = v.object({
  spectralClass: text,
  massSolar: amount,
  luminositySolar: amount,
  radiusSolar: amount,
  temperatureK: amount,
});

const orbit = v.object({
  semiMajorAxisAu: amount,
  eccentricity: amount,
  periodDays: amount,
  periapsisDeg: amount,
  meanAnomalyDeg: about("On day 0.", amount),
});

const lagrange = v.object({
  of: about("The planet's id.", text),
  point: about("L4 is 60° ahead of the planet, and L5 60° behind.", v.picklist(["L4", "L5"])),
});

const survey = v.object({
  temperatureC: about("The year's mean.", v.nullable(v.number())),
  swingC: about("From the year's coldest to its warmest.", v.nullable(amount)),
  dayHours: v.nullable(amount),
  gravityG: v.nullable(amount),
  air: v.nullable(text),
  sky: v.nullable(text),
});

const WORLDS_ONLY = "Planets and moons only.";
const offset = about("AU from the star, on the record's day.", v.number());

export const place = titled(
  "Place",
  v.object({
    id: about("Such as p3, p3a, belt or p3-l4.", text),
    name: text,
    type: v.picklist(["planet", "moon", "belt", "station"]),
    parent: about("The id of a moon's planet.", v.nullable(text)),
    x: offset,
    y: offset,
    orbit: about("About the parent, or else the star.", orbit),
    massEarth: v.optional(about(WORLDS_ONLY, amount)),
    radiusKm: v.optional(about(WORLDS_ONLY, amount)),
    terrain: v.optional(about(WORLDS_ONLY, v.picklist(namesOf(TERRAINS)))),
    albedo: v.optional(about(WORLDS_ONLY, amount)),
    pressureBar: v.optional(about(WORLDS_ONLY, amount)),
    hasRings: v.optional(about(WORLDS_ONLY, v.boolean())),
    widthAu: v.optional(about("The belt only.", amount)),
    lagrange: v.optional(about("Stations only.", lagrange)),
    population: whole,
    people: about("Who lives there, if anyone does.", v.nullable(people)),
    city: about("The name of its city, if it has one.", v.nullable(text)),
    survey: about("Each is null where it would be senseless.", survey),
  }),
);

const wreck = titled(
  "Wreck",
  v.object({
    id: about("Such as w7-12a. `ship` makes the wreck from it.", text),
    name: text,
    people,
    hull,
    danger,
    place: about("The id of the place where it lies.", text),
    firstDay: about("Negative if it called before day 0.", v.pipe(v.number(), v.integer())),
    lastDay: whole,
  }),
);

export const systemRecord = about(
  "A star system on one day.",
  v.object({
    ...SITE,
    day: amount,
    frostLineAu: amount,
    star,
    capital: about("The id of the place with the chief city, if any.", v.nullable(text)),
    arrival: about("The id of the place where jumps arrive.", text),
    places: about("Outward, each planet followed by its moons and stations.", v.array(place)),
    wrecks: about("Those calling on that day.", v.array(wreck)),
    ...STAMP,
  }),
);
