/** What a world's size and its share of light let it become. */
import { ALL_CLIMATES, CLIMATES, type ClimateKind } from "../../../content/climates.ts";
import { isGround } from "../../../content/terrains.ts";
import type { Dice } from "../../../core/dice.ts";
import { lerp } from "../../../core/numbers.ts";
import {
  blackBodyK,
  canHoldAir,
  FREEZING_K,
  fourthPower,
  fourthRoot,
  greenhouse,
} from "../physics.ts";
import { type Globe, isGiant } from "./bodies.ts";

/** A lighter world cools through, and can't keep up seas, volcanoes or life. */
const LIGHTEST_LIVING = 0.25;
/** Such a world, if it could keep air, is this much less likely to have none. */
const STRIPPED_ODDS = 0.2;

export interface Weather {
  climate: ClimateKind;
  pressureBar: number;
}

export interface Setting {
  sunlight: number;
  /** Whether a gas giant's tides heat it. */
  isKneaded: boolean;
  /** Whether the system has only dead rock and ice. */
  isDead: boolean;
}

/** Tries every climate on the world, and picks among those that would hold there. */
export function rollWeather(dice: Dice, globe: Globe, setting: Setting): Weather {
  const fitting = ALL_CLIMATES.filter((climate) => isPossible(climate, globe, setting))
    .map((climate) => rollWeatherOf(dice, climate))
    .filter((weather) => {
      const { min, max } = CLIMATES[weather.climate].celsius;
      const celsius = meanKelvin(weather, setting.sunlight) - FREEZING_K;
      return celsius >= min && celsius <= max;
    });
  const isAiry = globe.massEarth >= LIGHTEST_LIVING && canHoldAir(globe, setting.sunlight);
  return dice.pickBy(fitting, ({ climate }) => {
    const { weight, air } = CLIMATES[climate];
    return isAiry && !air ? weight * STRIPPED_ODDS : weight;
  });
}

/** A climate, with a pressure that suits it. */
export function rollWeatherOf(dice: Dice, climate: ClimateKind): Weather {
  const { air } = CLIMATES[climate];
  if (!air) return { climate, pressureBar: 0 };
  // Squaring the roll makes the thin end of a wide range the likelier.
  const roll = dice.fraction();
  return { climate, pressureBar: lerp(air.bar.min, air.bar.max, roll * roll) };
}

function isPossible(climate: ClimateKind, globe: Globe, setting: Setting): boolean {
  const { terrain, air, isTidal } = CLIMATES[climate];
  if (isGiant(globe) || !isGround(terrain)) return terrain === globe.stuff;
  if (air && !canHoldAir(globe, setting.sunlight)) return false;
  const isLiving = air?.isBreathable || !(terrain === "barren" || terrain === "ice");
  if (!isLiving) return true;
  if (setting.isDead) return false;
  return isTidal ? setting.isKneaded : !air || globe.massEarth >= LIGHTEST_LIVING;
}

/** Starlight and inner heat together, under the greenhouse of its air. */
export function meanKelvin({ climate, pressureBar }: Weather, sunlight: number): number {
  const { albedo, air, innerHeatK = 0 } = CLIMATES[climate];
  const bare = fourthRoot(fourthPower(blackBodyK(sunlight, albedo)) + fourthPower(innerHeatK));
  return bare * greenhouse((air?.opacity ?? 0) * pressureBar);
}

/** The light that keeps a world with no heat of its own at a temperature. */
export function sunlightFor(weather: Weather, celsius: number): number {
  return fourthPower((celsius + FREEZING_K) / meanKelvin(weather, 1));
}
