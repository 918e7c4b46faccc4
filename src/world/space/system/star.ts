import { STAR_CLASSES, type StarClass } from "../../../content/stars.ts";
import { mix } from "../../../core/colour.ts";
import type { Dice, Weights } from "../../../core/dice.ts";
import { pow } from "../../../core/maths.ts";
import { fourthPower, fourthRoot } from "../physics.ts";
import { evenly } from "../rolls.ts";
import type { Star } from "../types.ts";

const SUN_K = 5772;
/** Below this mass a star is churned through and through, and dims more slowly. */
const CONVECTIVE_MASS = 0.43;

/** A main-sequence star. Everything about it follows from its mass. */
export function rollStar(dice: Dice, classes: Weights<StarClass>): Star {
  const letter = dice.weighted(classes);
  const { description, colours, ...ranges } = STAR_CLASSES[letter];
  const massSolar = evenly(dice, ranges.massSolar);
  const luminositySolar =
    massSolar < CONVECTIVE_MASS ? 0.23 * pow(massSolar, 2.3) : fourthPower(massSolar);
  const radiusSolar = pow(massSolar, 0.8);
  const temperatureK = SUN_K * fourthRoot(luminositySolar / (radiusSolar * radiusSolar));

  const { min, max } = ranges.temperatureK;
  const heat = (temperatureK - min) / (max - min);
  const spectralClass = `${letter}${Math.floor((1 - heat) * 10)}`;
  const colour = mix(colours[0], colours[1], heat);
  return {
    spectralClass,
    description,
    massSolar,
    luminositySolar,
    radiusSolar,
    temperatureK,
    colour,
  };
}
