/** The hero's accuracy and evasion, which grow with each level. */
import { powerOf } from "../inventory/powers.ts";
import type { Game } from "../state.ts";

/** Without the weapon, or what helps it. */
export function accuracyOf({ state: { hero }, pack }: Game): number {
  return hero.accuracy + (hero.level - 1) * pack.figures.accuracyPerLevel;
}

export function evasionOf(game: Game): number {
  const { evasion, level } = game.state.hero;
  return evasion + (level - 1) * game.pack.figures.evasionPerLevel + powerOf(game, "evasion");
}
