import { Dice } from "../../core/dice.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";

/** The stream that decides how one side of a place looks. */
export function lookDice(system: StarSystem, place: Place, aspect: string): Dice {
  return Dice.at(system.seed, `look/${system.n}/${place.id}/${aspect}`);
}
