import { Dice } from "../../core/dice.ts";
import type { Town } from "./types.ts";

/** One of a city's own streams. */
export function townDice(town: Pick<Town, "seed" | "system" | "place">, stream: string): Dice {
  return Dice.at(town.seed, `system/${town.system}/${town.place}/town/${stream}`);
}
