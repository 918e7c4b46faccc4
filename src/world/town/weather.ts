import { clamp } from "../../core/numbers.ts";
import { temperatureOn } from "../space/temperature.ts";
import type { Place, StarSystem } from "../space/types.ts";

/** How a day looks in a city. It never changes the plan. */
export interface Weather {
  temperatureC: number;
  /** From 0 for none to 1 for thick. */
  frost: number;
  /** Whether the ponds are ice. */
  isFrozen: boolean;
  /** From 0 for green gardens to 1 for brown ones. */
  drought: number;
  /** Whether the ponds are mud. */
  isDry: boolean;
}

const FROST_C = 4;
const FREEZING_C = -4;
const THICK_FROST_C = -12;
const BROWNING_C = 30;
const DRY_C = 46;
const WATERLESS = new Set(["barren", "forge"]);

/** Only a world with air and water shows its weather. */
export function weatherOf(system: StarSystem, place: Place, day: number): Weather {
  const temperatureC = temperatureOn(system, place, day) ?? 0;
  const { world } = place;
  if (!world || world.pressureBar === 0 || WATERLESS.has(world.terrain)) {
    return { temperatureC, frost: 0, isFrozen: false, drought: 0, isDry: false };
  }
  return {
    temperatureC,
    frost: clamp((FROST_C - temperatureC) / (FROST_C - THICK_FROST_C), 0, 1),
    isFrozen: temperatureC < FREEZING_C,
    drought: clamp((temperatureC - BROWNING_C) / (DRY_C - BROWNING_C), 0, 1),
    isDry: temperatureC >= DRY_C,
  };
}
