/** A planet and its moons, as bodies on orbits with weather: not yet named or lived on. */
import type { Dice, Range, Weights } from "../../../core/dice.ts";
import { frostLineAu, lockingRadiusAu, sunlightAt } from "../physics.ts";
import { evenly } from "../rolls.ts";
import type { Site, Star } from "../types.ts";
import { type Globe, isGiant, rollGlobe, type Stuff } from "./bodies.ts";
import { rollWeather, type Weather } from "./climate.ts";
import type { Home } from "./home.ts";
import { type Rung, rollOrbit } from "./ladder.ts";
import { type Orbiter, rollMoons } from "./moons.ts";

const MASSES: Record<Stuff, Range> = {
  rock: { min: 0.06, max: 3.5 },
  ice: { min: 0.02, max: 1.2 },
  "ice-giant": { min: 10, max: 30 },
  "gas-giant": { min: 60, max: 550 },
};
/** A giant with a moon big enough to live on. */
const HOST_MASSES = { min: 300, max: 600 };

/** What forms inside the frost line, just past it, and far out. */
const WARM: Weights<Stuff> = { rock: 24, "gas-giant": 1 };
const COLD: Weights<Stuff> = { "gas-giant": 7, "ice-giant": 1, ice: 2 };
const FAR: Weights<Stuff> = { "gas-giant": 2, "ice-giant": 5, ice: 3 };
const FAR_FROST_LINES = 4;

/** Tides round off a close orbit, and people choose a steady one. */
const CALM_ECCENTRICITY = 0.06;
const TILTS = { min: 2, max: 34 };
const TOPPLED_TILTS = { min: 40, max: 88 };
const TOPPLED_CHANCE = 0.08;
const SPIN_HOURS = { min: 14, max: 44 };
const GIANT_SPIN_HOURS = { min: 9, max: 18 };
const RING_CHANCES: Record<Stuff, number> = {
  rock: 0.03,
  ice: 0.05,
  "ice-giant": 0.35,
  "gas-giant": 0.55,
};

export interface Sphere extends Orbiter {
  weather: Weather;
  isHome: boolean;
}

export interface Planet extends Sphere {
  moons: Sphere[];
  hasRings: boolean;
  /** Undefined if it keeps one face to the star. */
  spinHours: number | undefined;
  tiltDeg: number;
  /** The mean anomaly at which its north leans most to the star. */
  solsticeDeg: number;
}

export interface Nursery {
  site: Site;
  star: Star;
  rung: Rung;
  /** The capital's world, or a wild one, if it is on this rung. */
  home: Home | undefined;
  diceFor(stream: string): Dice;
}

export function rollPlanet(nursery: Nursery): Planet {
  const { site, star, rung, home, diceFor } = nursery;
  const dice = diceFor("body");
  const globe = chooseGlobe(dice, nursery);
  const isLocked = rung.distanceAu < lockingRadiusAu(star.massSolar);
  const wildest = isLocked || home ? CALM_ECCENTRICITY : rung.room;
  const eccentricity = wildest * dice.fraction() * Math.sqrt(dice.fraction());
  const orbit = rollOrbit(dice, rung.distanceAu, eccentricity, star.massSolar);

  const orbiters = rollMoons(diceFor("moons"), { globe, orbit }, star, {
    stuff: rung.distanceAu < frostLineAu(star.luminositySolar) ? "rock" : "ice",
    fewest: home && site.kind === "seat" ? 1 : 0,
    first: home?.isMoon ? home.globe : undefined,
  });

  const sunlight = sunlightAt(star.luminositySolar, rung.distanceAu);
  const weatherDice = diceFor("weather");
  const withWeather = (orbiter: Orbiter, isKneaded: boolean): Sphere => {
    if (orbiter.globe === home?.globe) return { ...orbiter, weather: home.weather, isHome: true };
    const setting = { sunlight, isKneaded, isDead: site.kind === "desolate" };
    return { ...orbiter, weather: rollWeather(weatherDice, orbiter.globe, setting), isHome: false };
  };

  const isToppled = !home && dice.chance(TOPPLED_CHANCE);
  return {
    ...withWeather({ globe, orbit }, false),
    moons: orbiters.map((moon, at) => withWeather(moon, at === 0 && globe.stuff === "gas-giant")),
    hasRings: dice.chance(RING_CHANCES[globe.stuff]),
    spinHours: isLocked ? undefined : evenly(dice, isGiant(globe) ? GIANT_SPIN_HOURS : SPIN_HOURS),
    tiltDeg: isLocked ? 0 : evenly(dice, isToppled ? TOPPLED_TILTS : TILTS),
    solsticeDeg: dice.between(0, 360),
  };
}

function chooseGlobe(dice: Dice, { site, star, rung, home }: Nursery): Globe {
  if (home) return home.isMoon ? rollGlobe(dice, "gas-giant", HOST_MASSES) : home.globe;
  const frostLines = rung.distanceAu / frostLineAu(star.luminositySolar);
  const stuff = chooseStuff(dice, frostLines, site.kind === "desolate");
  return rollGlobe(dice, stuff, MASSES[stuff]);
}

function chooseStuff(dice: Dice, frostLines: number, isDead: boolean): Stuff {
  if (isDead) return frostLines < 1 ? "rock" : "ice";
  if (frostLines < 1) return dice.weighted(WARM);
  return dice.weighted(frostLines < FAR_FROST_LINES ? COLD : FAR);
}
