import type { TraitName } from "../../../../content/vault/calls.ts";
import type { Call } from "../../../../world/pack/types.ts";
import type { Creature } from "../../../../world/vault/types.ts";
import { traitsOf } from "../../roster.ts";
import type { Game } from "../../state.ts";

/** A trait that cancellation takes away. How a creature wakes and moves is its nature, and stays. */
export function specialOf(
  game: Game,
  creature: Creature,
  name: TraitName,
): Call<TraitName> | undefined {
  return traitsOf(game, creature).find((call) => call.name === name);
}
