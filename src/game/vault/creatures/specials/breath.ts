import { distanceBetween, stepToward } from "../../../../core/geometry.ts";
import { fireBolt } from "../../effects/bolt.ts";
import type { Trait } from "../../wiring.ts";
import { lineToHero } from "../senses.ts";

const USUAL_ELEMENT = "fire";

export const breathes: Trait = {
  acts(turn, creature, { chance, amount, words }) {
    if (distanceBetween(creature, turn.hero) > turn.pack.figures.boltRange) return false;
    if (!lineToHero(turn, creature) || !turn.dice.chance(chance)) return false;
    const aim = stepToward(creature, turn.hero);
    fireBolt(turn, { by: creature, aim, damage: amount, element: words[0] ?? USUAL_ELEMENT });
    return true;
  },
};
