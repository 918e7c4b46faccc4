import type { Point } from "../../../core/geometry.ts";
import type { Spell } from "../../../world/pack/types.ts";
import type { Refusal } from "../events.ts";
import type { Game } from "../state.ts";
import type { Turn } from "../turn.ts";

export function castRefusal({ state }: Game, { cost }: Spell): Refusal | undefined {
  return cost > state.hero.magic ? "noMagic" : undefined;
}

/** A spell all of whose effects fail costs no points. */
export function cast(turn: Turn, { name, cost, effects }: Spell, aim: Point | null): void {
  turn.hero.magic -= cost;
  turn.tell({ type: "cast", spell: name, cost });
  const outcomes = effects.map((call) =>
    turn.isOver
      ? "unnoticed"
      : turn.wiring.effects[call.name](turn, { call, item: null, aim, chosen: null }),
  );
  if (outcomes.every((outcome) => outcome === "failed")) turn.hero.magic += cost;
  else if (!outcomes.includes("noticed")) turn.tell({ type: "felt", feeling: "nothing" });
}
