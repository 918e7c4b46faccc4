import type { MineCommand } from "../../../game/mines/commands.ts";
import type { MineEvent } from "../../../game/mines/events.ts";
import type { MineState } from "../../../game/mines/state.ts";
import type { Message } from "../../../game/turns/messages.ts";

/** A game of the mines as its scene needs it. Saving, recording and scoring are the keeper's. */
export interface Descent {
  /** Only read, and read afresh after every command. */
  readonly state: MineState;
  /** The scene adds to these. Keep them with the game, and they are there when it is resumed. */
  readonly messages?: Message[];
  /** What the menu calls quitting, if not "Save and close". */
  readonly leaving?: string;
  play(command: MineCommand): MineEvent[];
  /** "Save and close" was chosen. The menu has gone, and the scene is still on the stage. */
  quit(): void;
  /** The panel that tells of the ending has been closed. The scene is still on the stage. */
  end(): void;
}
