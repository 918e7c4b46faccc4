import type { Message } from "../../../game/turns/messages.ts";
import type { VaultCommand } from "../../../game/vault/commands.ts";
import type { VaultEvent } from "../../../game/vault/events.ts";
import type { VaultState } from "../../../game/vault/state.ts";

/** A game in a vault as its scene needs it. Saving, recording and scoring are the keeper's. */
export interface Raid {
  /** Only read, and read afresh after every command. */
  readonly state: VaultState;
  /** The scene adds to these. Keep them with the game, and they are there when it is resumed. */
  readonly messages?: Message[];
  /** What the menu calls `quit`, if that isn't "Save and close". */
  readonly leaving?: string;
  play(command: VaultCommand): VaultEvent[];
  /** The player has asked to save and close. The scene is on top of the stage. */
  quit(): void;
  /** The tombstone or the reckoning has been closed. The scene is on top of the stage. */
  end(): void;
}
