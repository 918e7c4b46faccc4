/** The world that a capital stands on, or once could have. The system is laid out round it. */
import { CLIMATES, type ClimateKind } from "../../../content/climates.ts";
import { HOMEWORLDS } from "../../../content/homeworlds.ts";
import type { Dice, Range, Weights } from "../../../core/dice.ts";
import { evenly } from "../rolls.ts";
import type { Site, Star } from "../types.ts";
import { type Globe, rollGlobe } from "./bodies.ts";
import { rollWeatherOf, sunlightFor, type Weather } from "./climate.ts";

const PLANET_MASSES = { min: 0.6, max: 1.6 };
const MOON_MASSES = { min: 0.35, max: 0.7 };
const MOON_CHANCE = 0.2;
/** Round a lighter star, a warm giant is too close in to keep a moon. */
const LIGHTEST_STAR_FOR_A_MOON = 0.7;
const HOTTEST_C = 52;
/** Chance seldom makes these, and settlers take the few that it does. */
const WILDS: Weights<ClimateKind> = { rainforest: 3, seas: 1 };

export interface Home {
  globe: Globe;
  weather: Weather;
  /** Where it gets the light that its climate needs. */
  distanceAu: number;
  /** Whether it goes round a giant there. */
  isMoon: boolean;
}

interface Wanted {
  climate: ClimateKind;
  celsius: Range;
  mayBeMoon: boolean;
}

export function rollHome(dice: Dice, site: Site, star: Star): Home {
  const homeworld = HOMEWORLDS[site.people];
  const isSeat = site.kind === "seat";
  const climate = isSeat ? homeworld.climate : dice.weighted(homeworld.colonies);
  const celsius = isSeat ? homeworld.celsius : CLIMATES[climate].celsius;
  return rollLivingWorld(dice, star, { climate, celsius, mayBeMoon: !isSeat });
}

/** A world fit to live on, where nobody does. */
export function rollWildWorld(dice: Dice, star: Star): Home {
  const climate = dice.weighted(WILDS);
  const { celsius } = CLIMATES[climate];
  return rollLivingWorld(dice, star, { climate, celsius, mayBeMoon: true });
}

function rollLivingWorld(dice: Dice, star: Star, wanted: Wanted): Home {
  const { climate, mayBeMoon } = wanted;
  const { min, max } = wanted.celsius;
  const celsius = evenly(dice, { min, max: Math.min(max, HOTTEST_C) });
  const weather = rollWeatherOf(dice, climate);
  const distanceAu = Math.sqrt(star.luminositySolar / sunlightFor(weather, celsius));
  const isMoon =
    mayBeMoon && star.massSolar >= LIGHTEST_STAR_FOR_A_MOON && dice.chance(MOON_CHANCE);
  const globe = rollGlobe(dice, "rock", isMoon ? MOON_MASSES : PLANET_MASSES);
  return { globe, weather, distanceAu, isMoon };
}
