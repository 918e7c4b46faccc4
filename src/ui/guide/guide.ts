import type { Frame } from "../widgets/frame.ts";

/** The first steps, and the hints. */
export class Guide {
  /** Call it last: it takes what is left of the side panel, and may lie over the view. */
  draw(_frame: Frame): void {}

  /** The same in words, for a narration's status. */
  narrate(): string[] {
    return [];
  }
}
