import type { VoyageCommand, VoyageEvent } from "../game/voyage/commands.ts";
import type { Guide } from "./guide/guide.ts";
import type { Host } from "./host.ts";
import type { Navigator } from "./scene.ts";
import type { Session } from "./session.ts";
import type { MessageStrip } from "./widgets/message-strip.ts";

/** What the scenes of a voyage share, so that none of them needs to know which comes next. */
export interface Journey {
  readonly navigator: Navigator;
  readonly session: Session;
  readonly messages: MessageStrip;
  readonly guide: Guide;
  readonly keyboard: Pick<Host, "heldKeys" | "isDown">;
  /**
   * Plays a command and adds its messages. If it moved you, the scene for where you now are takes
   * the place of everything above the title.
   */
  perform(command: VoyageCommand): VoyageEvent[];
  /** Opens the scene for wherever you are, in place of everything above the title. */
  carryOn(): void;
}
