/** The hero's magic points, and the spells that they can be spent on. */
import { clamp } from "../../../core/numbers.ts";
import type { Spell } from "../../../world/pack/types.ts";
import type { Creature } from "../../../world/vault/types.ts";
import { shareOfTurn } from "../pace.ts";
import type { Game, Hero } from "../state.ts";
import type { Turn } from "../turn.ts";

/** In order of letter. */
export function spellsKnown({ state, pack }: Game): Spell[] {
  return pack.spells.filter(
    ({ name, level }) => level <= state.hero.level && pack.hero.spells.includes(name),
  );
}

/** Within none and the most. */
export function changeMagic(turn: Turn, amount: number): void {
  const { hero } = turn;
  const by = clamp(hero.magic + amount, 0, hero.fullMagic) - hero.magic;
  if (by === 0 || turn.isOver) return;
  hero.magic += by;
  turn.tell({ type: "magicChanged", by, to: hero.magic });
}

/** One turn's return of magic, to the hero or to a creature. */
export function recoverMagic(turn: Turn, caster: Hero | Creature = turn.hero): void {
  const share = shareOfTurn(turn.state.turn, caster.fullMagic, turn.pack.figures.magicTurns);
  caster.magic = Math.min(caster.fullMagic, caster.magic + share);
}
