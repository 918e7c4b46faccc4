import type { Pack } from "../../world/pack/types.ts";
import { TurnInHand } from "../turns/turn.ts";
import type { VaultEvent } from "./events.ts";
import type { Floor, Game, Hero, VaultState } from "./state.ts";
import type { Wiring } from "./wiring.ts";

/** One command being played in a vault, with the pack that it is played by. */
export class Turn extends TurnInHand<VaultState, VaultEvent> implements Game {
  readonly pack: Pack;

  constructor(
    state: VaultState,
    readonly wiring: Wiring,
  ) {
    super(state);
    this.pack = wiring.packOf(state.pack);
  }

  get hero(): Hero {
    return this.state.hero;
  }

  /** A fall replaces it, so ask again after anything that might cause one. */
  get floor(): Floor {
    return this.state.floor;
  }
}
