/** What an omen does to the monsters of a wreck. It changes nothing that the seed put there. */
import type { Mood } from "../../content/sky/aspects.ts";
import type { Crawl } from "./state.ts";

interface Temper {
  /** Added to every monster's damage. */
  fury: number;
  /** Multiplies how far noise carries. */
  echo: number;
  /** How near you must be to wake a sleeper that you can see. */
  wakingSteps: number;
}

export const MOODS: Readonly<Record<Mood | "usual", Temper>> = {
  usual: { fury: 0, echo: 1, wakingSteps: Infinity },
  stirred: { fury: 1, echo: 2, wakingSteps: Infinity },
  quiet: { fury: 0, echo: 0.5, wakingSteps: 3 },
};

export function temperOf({ omen }: Crawl): Temper {
  return MOODS[omen?.mood ?? "usual"];
}
