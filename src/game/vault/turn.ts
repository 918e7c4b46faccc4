import { Dice } from "../../core/dice.ts";
import type { Pack } from "../../world/pack/types.ts";
import type { VaultEvent } from "./events.ts";
import type { Ending, Floor, Game, Hero, VaultState } from "./state.ts";
import type { Wiring } from "./wiring.ts";

/** One command being played: the game, its dice, and what has happened so far. */
export class Turn implements Game {
  readonly pack: Pack;
  readonly dice: Dice;
  readonly events: VaultEvent[] = [];

  constructor(
    readonly state: VaultState,
    readonly wiring: Wiring,
  ) {
    this.pack = wiring.packOf(state.pack);
    this.dice = Dice.resume(state.dice);
  }

  get hero(): Hero {
    return this.state.hero;
  }

  /** A fall replaces it, so ask again after anything that might cause one. */
  get floor(): Floor {
    return this.state.floor;
  }

  get isOver(): boolean {
    return this.state.ending !== null;
  }

  /** Nothing is told after the end. */
  tell(event: VaultEvent): void {
    if (!this.isOver) this.events.push(event);
  }

  end(ending: Ending): void {
    this.tell({ ...ending });
    this.state.ending ??= ending;
  }

  /** Puts the dice back, and returns all that was told. */
  finish(): VaultEvent[] {
    this.state.dice = this.dice.state();
    return this.events;
  }
}
