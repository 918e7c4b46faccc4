import type { Line } from "../../../core/spans.ts";
import type { Occasion } from "../../../game/guide/hinting.ts";

export interface Hint extends Occasion {
  /** About a hundred characters at most: two rows of the narrowest view. */
  text(hasHeldKeys: boolean): Line;
}
