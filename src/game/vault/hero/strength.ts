import { clamp } from "../../../core/numbers.ts";
import { hasPower, powerOf } from "../inventory/powers.ts";
import type { Game } from "../state.ts";
import type { Turn } from "../turn.ts";

export function withinStrength({ pack: { figures } }: Game, strength: number): number {
  return clamp(strength, figures.leastStrength, figures.mostStrength);
}

/** The hero's own strength, or some other, with what rings add. */
export function strengthOf(game: Game, own = game.state.hero.strength): number {
  return withinStrength(game, own + powerOf(game, "strength"));
}

export function strengthBonus(game: Game): { hit: number; damage: number } {
  const strength = strengthOf(game);
  return game.pack.strengthBands.findLast(({ from }) => from <= strength) ?? { hit: 0, damage: 0 };
}

export function changeStrength(turn: Turn, amount: number): void {
  const { hero } = turn;
  const by = withinStrength(turn, hero.strength + amount) - hero.strength;
  if (by === 0 || turn.isOver) return;
  hero.strength += by;
  hero.fullStrength = Math.max(hero.fullStrength, hero.strength);
  turn.tell({ type: "strengthChanged", by, to: strengthOf(turn) });
}

export function sapStrength(turn: Turn, amount: number): void {
  if (!hasPower(turn, "sustainStrength")) changeStrength(turn, -amount);
}

export function restoreStrength(turn: Turn): void {
  changeStrength(turn, turn.hero.fullStrength - turn.hero.strength);
}
