/** What equipped items do for the hero. */
import type { PowerName } from "../../../content/vault/calls.ts";
import { sumOf } from "../../../core/numbers.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import type { Call } from "../../../world/pack/types.ts";
import type { Carried, Game } from "../state.ts";

interface Source {
  item: Carried;
  call: Call<PowerName>;
  /** The call's own figure, and a ring's plus. Any other item's plus is spoken for. */
  amount: number;
}

/** Every power at work, or those of one name. */
export function powersAtWork({ state, pack }: Game, name?: PowerName): Source[] {
  return state.hero.inventory
    .filter(({ slot }) => slot !== null)
    .flatMap((item) => {
      const kind = itemKind(pack, item.kind);
      const plus = kind.class === "ring" ? item.plus : 0;
      return kind.powers
        .filter((call) => name === undefined || call.name === name)
        .map((call) => ({ item, call, amount: call.amount.plus + plus }));
    });
}

export function hasPower(game: Game, name: PowerName): boolean {
  return powersAtWork(game, name).length > 0;
}

export function powerOf(game: Game, name: PowerName): number {
  return sumOf(powersAtWork(game, name), ({ amount }) => amount);
}
