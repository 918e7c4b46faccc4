import type { Line } from "../../../core/spans.ts";
import type { Occasion } from "../../../game/guide/hinting.ts";
import { currentStep } from "../../../game/guide/progress.ts";
import type { Setting, Situation } from "../../../game/guide/situation.ts";

export interface Hint extends Occasion {
  /** About a hundred characters at most: two rows of the narrowest view. */
  text(hasHeldKeys: boolean): Line;
}

export function at(setting: Setting, test: (situation: Situation) => boolean): Hint["matters"] {
  return (situation) => situation.setting === setting && test(situation);
}

/** What could distract from the first sale waits until after it. */
export function isTaught({ voyage }: Situation): boolean {
  return currentStep(voyage.progress) === undefined;
}
