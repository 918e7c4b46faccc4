import {
  DESPERATION,
  fullHealthAt,
  MOOD,
  moodThresholds,
  type Temper,
} from "../../content/mines/hero.ts";
import type { Round } from "./round.ts";
import type { MineState } from "./state.ts";

export function temperOf({ hero, mine }: MineState): Temper {
  const { frenzyAt, berserkAt } = moodThresholds(mine);
  if (hero.mood >= berserkAt) return "berserk";
  return hero.mood >= frenzyAt ? "frenzied" : "calm";
}

export function shiftMood(round: Round, cause: keyof typeof MOOD): void {
  const { state, hero } = round;
  const full = fullHealthAt(hero.level);
  const plight = DESPERATION.find(({ thirds }) => 3 * hero.health < thirds * full);
  const times = plight && cause !== "lull" ? plight.times : 1;
  const from = temperOf(state);
  hero.mood = Math.max(0, hero.mood + MOOD[cause] * times);
  round.isLull = false;
  const to = temperOf(state);
  if (to !== from) round.tell({ type: "temperChanged", from, to });
}
