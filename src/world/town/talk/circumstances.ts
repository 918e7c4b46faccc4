/** Which remarks on the world and its weather would be true today. */
import { CLIMATES } from "../../../content/climates.ts";
import type { Circumstance } from "../../../content/town/talk/voice.ts";
import { namesOf } from "../../../core/tables.ts";
import { solarOrbitOf } from "../../space/positions.ts";
import type { Place } from "../../space/types.ts";
import { weatherOf } from "../weather.ts";
import type { Setting } from "./setting.ts";

type Findings = Partial<Record<Circumstance, boolean>>;

const MILD_C = { min: 14, max: 25 };
/** The seasons go unremarked unless they swing this far, in a year at least this long. */
const FELT_SWING_C = 8;
const FELT_YEAR_DAYS = 60;
/** Gardens are visibly brown from this much drought. */
const BROWN = 0.3;
const HEAVY_G = 1.2;
const LIGHT_G = 0.5;
const LONG_DAY_HOURS = 48;
const SHORT_DAY_HOURS = 16;
const SMALL_POPULATION = 10_000;

export function circumstancesOf(setting: Setting): Circumstance[] {
  const findings = { ...ofWeather(setting), ...ofWorld(setting.place), ...ofPeople(setting) };
  return [setting.town.terrain, ...namesOf(findings).filter((name) => findings[name])];
}

export function hasFixedSun({ type, world }: Place): boolean {
  return type === "planet" && world?.isLocked === true;
}

export function isOvercast(place: Place): boolean {
  return airOf(place)?.isOpaque === true;
}

function ofWeather({ system, place, day }: Setting): Findings {
  const { temperatureC, frost, isFrozen, drought, isDry } = weatherOf(system, place, day);
  const change = weatherOf(system, place, day + 1).temperatureC - temperatureC;
  const year = solarOrbitOf(system, place).periodDays;
  const hasSeasons = (place.survey.swingC ?? 0) >= FELT_SWING_C && year >= FELT_YEAR_DAYS;
  const isTemperate = temperatureC >= MILD_C.min && temperatureC <= MILD_C.max;
  return {
    frost: frost > 0 && !isFrozen,
    frozen: isFrozen,
    drought: drought >= BROWN && !isDry,
    dry: isDry,
    mild: isTemperate && airOf(place)?.isBreathable === true,
    warming: hasSeasons && change > 0,
    cooling: hasSeasons && change < 0,
  };
}

function ofWorld(place: Place): Findings {
  const { gravityG, dayHours } = place.survey;
  return {
    sealed: !airOf(place)?.isBreathable,
    heavy: gravityG !== null && gravityG >= HEAVY_G,
    light: gravityG !== null && gravityG <= LIGHT_G,
    longDay: dayHours !== null && dayHours >= LONG_DAY_HOURS,
    shortDay: dayHours !== null && dayHours <= SHORT_DAY_HOURS,
    fixedSun: hasFixedSun(place),
    ringed: place.world?.hasRings === true && !isOvercast(place),
    overcast: isOvercast(place),
  };
}

function ofPeople({ system, place }: Setting): Findings {
  return {
    seat: system.kind === "seat" && system.capital === place.id,
    abroad: place.people !== system.people,
    small: place.population <= SMALL_POPULATION,
  };
}

function airOf({ world }: Place) {
  return world && CLIMATES[world.climate].air;
}
