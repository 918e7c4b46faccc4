/**
 * What a seed makes of space. The galaxy is in light-years with y up; a system is in AU and days,
 * with y up and its orbits anticlockwise.
 */
import type { ClimateKind } from "../../content/climates.ts";
import type { HullKind } from "../../content/hulls.ts";
import type { People } from "../../content/peoples.ts";
import type { SystemKind } from "../../content/systems.ts";
import type { Terrain } from "../../content/terrains.ts";
import type { Colour } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import type { Seed } from "../../core/seed.ts";

/** A system as the galaxy decides it, before its worlds are made. */
export interface Site extends Point {
  /** From 1: `galaxy.systems[n - 1]`. */
  n: number;
  name: string;
  kind: SystemKind;
  /** Who holds it. */
  people: People;
  /** Neighbours from over a border who live here too. */
  settlers: People | null;
  sellsFuel: boolean;
  /** The people over the border, if one runs within two jumps. */
  rival: People | null;
  /** Jumps from the nearest seat. */
  remoteness: number;
}

export interface Lane {
  from: number;
  to: number;
  lightYears: number;
  days: number;
}

export interface Galaxy {
  seed: Seed;
  systems: Site[];
  lanes: Lane[];
  seats: Record<People, number>;
}

/** About the parent, or else the star. */
export interface Orbit {
  semiMajorAxisAu: number;
  eccentricity: number;
  periodDays: number;
  periapsisDeg: number;
  /** On day 0. */
  meanAnomalyDeg: number;
}

export interface Star {
  /** "G2", "M5". */
  spectralClass: string;
  /** "yellow dwarf". */
  description: string;
  massSolar: number;
  luminositySolar: number;
  radiusSolar: number;
  temperatureK: number;
  colour: Colour;
}

/** Each is null where it would be senseless. */
export interface Survey {
  /** The year's mean. */
  temperatureC: number | null;
  /** From the coldest time of year to the warmest. */
  swingC: number | null;
  dayHours: number | null;
  gravityG: number | null;
  /** A few words: "thin, breathable". */
  air: string | null;
  sky: string | null;
}

export interface Place {
  /** Unique within its system. */
  id: string;
  name: string;
  type: "planet" | "moon" | "belt" | "station";
  parent: string | null;
  orbit: Orbit;
  /** Planets and moons have these. */
  world?: World;
  /** A station has this. */
  lagrange?: { of: string; point: "L4" | "L5" };
  /** A belt has this. */
  widthAu?: number;
  population: number;
  /** Who lives here, if anyone. */
  people: People | null;
  /** The name of its capital. Every world with people on it has one, and no station does. */
  city: string | null;
  survey: Survey;
}

export interface World {
  terrain: Terrain;
  massEarth: number;
  radiusKm: number;
  /** At the surface; 0 if it is airless. */
  pressureBar: number;
  hasRings: boolean;
  /** `CLIMATES` has its albedo, its air and the colour of its sky. */
  climate: ClimateKind;
  /** Of its axis, against its path round the star. */
  tiltDeg: number;
  /** Whether it keeps one face to what it orbits. */
  isLocked: boolean;
  /** The mean anomaly, on its way round the star, at which its year is warmest. */
  midsummerDeg: number;
}

export interface StarSystem extends Site {
  seed: Seed;
  star: Star;
  frostLineAu: number;
  /** Outward from the star, each planet followed by its moons and stations. */
  places: Place[];
  /** The place with the chief city, if there is one. */
  capital: string | null;
  /** Where a jump comes out: the outermost planet, or the belt. */
  edge: string;
}

/** A wreck, as its beacon tells of it. */
export interface Beacon {
  /** Unique in the universe. */
  id: string;
  name: string;
  people: People;
  hull: HullKind;
  danger: number;
  place: string;
  /** It calls from the first of these days through the last. */
  firstDay: number;
  lastDay: number;
}
