/** Stands in for a later release, which has tuned the rules of the mines. */
import { MINES } from "../../../src/game/mines/mines.ts";

export const TODAY = { ...MINES };

/** From now on a hero starts with more potions, so no earlier command shows what it once did. */
export function tuneRules() {
  MINES.rules++;
  MINES.begin = (setup) => {
    const state = TODAY.begin(setup);
    state.hero.potions += 5;
    return state;
  };
}

export function restoreRules() {
  Object.assign(MINES, TODAY);
}

/** But for the first frame, and the giving up. */
export function viewsIn(recording) {
  return Array.from({ length: recording.reel.last - 1 }, (_, n) => recording.frameAt(n + 1).view);
}
